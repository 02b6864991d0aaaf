/* puzzle_cases, puzzle_input, puzzle_output, puzzle_judge and puzzle_validate. */
#include "core/verdict/checker.h"
#include "core/verdict/validate.h"
#include "sqlite/arguments.h"
#include "sqlite/functions.h"
#include "sqlite/table.h"

/* puzzle_cases(kind, input). False with no failure if the input is NULL. */
static bool read_cases(Call *call, void *cases) {
    Span input;
    const Puzzle *puzzle = argument_is_null(call, 1) ? NULL : argument_puzzle(call);
    return puzzle && argument_text(call, 1, "the input", &input) &&
           cases_begin(&call->work, puzzle, input, cases);
}

static bool next_case(Call *call, void *cases) {
    (void)call;
    return cases_next(cases);
}

static void case_column(const void *state, int index, sqlite3_context *context) {
    enum { CASE_NO, CASE_GRID, CASE_K };
    const Cases *cases = state;
    const Problem *problem = &cases->problem;
    if (index == CASE_NO) sqlite3_result_int(context, cases->number);
    if (index == CASE_GRID)
        result_text(context, (Span){problem->grid.text, (size_t)problem->grid.size});
    if (index == CASE_K && problem->k != NO_K) sqlite3_result_int64(context, problem->k);
}

/* puzzle_output(kind, input) */
static void output(Call *call) {
    Cases cases;
    Buffer text = buffer_new(&call->work);
    if (read_cases(call, &cases) && cases_write_output(&cases, &text))
        result_text(call->context, buffer_span(&text));
}

typedef struct {
    Checker checker;
    bool lacks_input; /* then it has one row, since none would look like success */
    int rows;         /* asked for so far */
} Judging;

/* puzzle_judge(kind, input, output) */
static bool judge_begin(Call *call, void *state) {
    Judging *judging = state;
    const Puzzle *puzzle = argument_puzzle(call);
    if (!puzzle) return false;

    judging->lacks_input = argument_is_null(call, 1);
    if (judging->lacks_input) {
        grade_as(JUDGE_ERROR, NOT_SOLVED, &judging->checker.grade,
                 "the input is NULL, which readfile() gives for a missing file");
        return true;
    }

    Span input, printed;
    return argument_text(call, 1, "the input", &input) &&
           argument_text(call, 2, "the output", &printed) &&
           checker_begin(&call->work, puzzle, input, printed, &judging->checker);
}

static bool judge_next(Call *call, void *state) {
    (void)call;
    Judging *judging = state;
    return judging->lacks_input ? judging->rows++ == 0 : checker_next(&judging->checker);
}

static void judge_column(const void *state, int index, sqlite3_context *context) {
    const Checker *checker = &((const Judging *)state)->checker;
    if (index > 0)
        grade_column(&checker->grade, index - 1, context);
    else if (checker->case_number > 0)
        sqlite3_result_int(context, checker->case_number);
}

/* puzzle_validate(kind, input) */
static bool validate_begin(Call *call, void *validation) {
    Work *work = &call->work;
    const Puzzle *puzzle = argument_puzzle(call);
    if (!puzzle) return false;

    /* No rows means valid, so a file that is not there, or is too long to read, needs one. */
    Span bytes;
    if (argument_is_null(call, 1)) return validation_refuse(work, "the input is NULL", validation);
    if (!argument_bytes(call, 1, "the input", &bytes))
        return work_forgive(work) && validation_refuse(work, work->error.text, validation);
    return validation_begin(work, puzzle, bytes, validation);
}

static bool validate_next(Call *call, void *validation) {
    (void)call;
    return validation_next(validation);
}

static void validate_column(const void *state, int index, sqlite3_context *context) {
    enum { LINE, PROBLEM };
    const Breach *breach = ((const Validation *)state)->breach;
    if (index == LINE && breach->line != WHOLE_FILE) sqlite3_result_int(context, breach->line);
    if (index == PROBLEM) result_message(context, breach->problem.text);
}

/* What puzzle_input has gathered. It starts as zeros. */
typedef struct {
    const Puzzle *puzzle;
    int64_t count;
    Buffer cases;
    Work memory; /* owns `cases`, which outlives each row's call */
} Input;

static bool add_case(Call *call, Input *input, const Problem *problem) {
    if (!input->puzzle) {
        input->puzzle = problem->puzzle;
        work_begin(&input->memory, call->work.host);
        input->cases = buffer_new(&input->memory);
    }
    if (problem->puzzle != input->puzzle)
        return work_fail(&call->work, "one file cannot hold both %s and %s", input->puzzle->kind,
                         problem->puzzle->kind);
    return cases_write_case(&call->work, problem, &input->cases);
}

/* puzzle_input(kind, grid [, k]), an aggregate */
static void input_step(Call *call) {
    Input *input = sqlite3_aggregate_context(call->context, sizeof *input);
    Problem problem;
    if (!input)
        work_stop(&call->work, WORK_NO_MEMORY);
    else if (argument_problem(call, &problem) && add_case(call, input, &problem))
        input->count++;
    else
        work_locate(&call->work, "case %d", (int)input->count + 1);
}

static void input_final(Call *call) {
    Input *input = sqlite3_aggregate_context(call->context, 0);
    if (!input || !input->puzzle) return;
    Buffer text = buffer_new(&call->work);
    if (cases_write_head(input->puzzle, input->count, &text) &&
        buffer_add(&text, buffer_span(&input->cases).at, input->cases.size))
        result_text(call->context, buffer_span(&text));
    work_end(&input->memory);
}

void register_judge_files(Connection *connection) {
    static const Scalar scalars[] = {
        {"puzzle_input", 2, 3, input_step, .flags = PURE_FUNCTION, .finish = input_final},
        {"puzzle_output", 2, 2, output, .flags = PURE_FUNCTION},
    };
    static const Table cases = {
        .name = "puzzle_cases",
        .columns = "case_no INTEGER, case_grid TEXT, case_k INTEGER",
        .arguments = {"kind", "input"},
        .required = 2,
        .state_size = sizeof(Cases),
        .begin = read_cases,
        .next = next_case,
        .column = case_column,
    };
    static const Table judge = {
        .name = "puzzle_judge",
        .columns = "case_no INTEGER, " GRADE_COLUMNS,
        .arguments = {"kind", "input", "output"},
        .required = 3,
        .state_size = sizeof(Judging),
        .begin = judge_begin,
        .next = judge_next,
        .column = judge_column,
    };
    static const Table validate = {
        .name = "puzzle_validate",
        .columns = "line INTEGER, problem TEXT",
        .arguments = {"kind", "input"},
        .required = 2,
        .state_size = sizeof(Validation),
        .begin = validate_begin,
        .next = validate_next,
        .column = validate_column,
    };
    scalars_register(connection, scalars, COUNT_OF(scalars));
    table_register(connection, &cases);
    table_register(connection, &judge);
    table_register(connection, &validate);
}
