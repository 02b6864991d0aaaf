#include "fake_runner.h"

#include "core/base/text.h"
#include "core/verdict/cases.h"
#include "support/tap.h"

enum { MOST_CELLS = 100 * 100, SMALL_CELLS = 16 * 16 };

typedef struct {
    Plain grid;
    int k;
    char cells[MOST_CELLS + 1];
} Case;

static int read_int(char **text) { return (int)strtol(*text, text, 10); }

static int read_case_count(const Puzzle *puzzle, char **text) {
    return puzzle->numbers_cases ? read_int(text) : 1;
}

static void read_case(const Puzzle *puzzle, char **text, Case *read) {
    const int first = read_int(text), second = read_int(text);
    read->grid = (Plain){puzzle_takes_k(puzzle) ? first : second, first, read->cells};
    read->k = puzzle_takes_k(puzzle) ? second : 0;

    int count = 0;
    for (; count < read->grid.rows * read->grid.cols; ++*text)
        if (**text != '\n') read->cells[count++] = **text;
    read->cells[count] = '\0';
}

int right_answer(const Puzzle *puzzle, Span input) {
    char *copy = calloc(input.size + 1, 1), *text = memcpy(copy, input.at, input.size);
    Case read;
    read_case_count(puzzle, &text);
    read_case(puzzle, &text, &read);
    free(copy);
    return puzzle_takes_k(puzzle) ? reference_tree_cut(read.grid, read.k)
                                  : reference_laser(read.grid);
}

/* Most wrong solvers have room only for small grids. */
static bool has_room(const WrongSolver *solver, Plain grid) {
    return grid.rows * grid.cols <= SMALL_CELLS ||
           solver->shows_on.rows * solver->shows_on.cols > SMALL_CELLS;
}

/* Where it is right it uses the product's solver, since the reference would take minutes. */
static Ending print_answers(Work *work, const Fake *fake, Span input, Buffer *output) {
    char *text = (char *)text_copy(work, input).at;
    Cases cases;
    if (!cases_begin(work, fake->puzzle, input, &cases)) abort();

    const int count = read_case_count(fake->puzzle, &text);
    for (Printing now = {1}; now.number <= count; now.number++) {
        Case read;
        int64_t right;
        read_case(fake->puzzle, &text, &read);
        if (!cases_next(&cases) || !cases_solve(&cases, &right)) abort();

        const bool is_wrong = fake->solver && has_room(fake->solver, read.grid);
        now.answer = is_wrong ? fake->solver->solve(read.grid, read.k) : (int)right;
        now.k = read.k;
        now.previous = fake->twist ? fake->twist(now) : now.answer;
        if (now.previous == CRASH) return CRASHED;
        if (now.previous == HANG) return OVER_TIME;

        if (fake->puzzle->numbers_cases) buffer_printf(output, "#%d ", now.number);
        if (now.previous == PRINT_INF)
            buffer_add_text(output, "inf\n");
        else
            buffer_printf(output, "%d\n", now.previous);
    }
    return ENDED_BY_ITSELF;
}

/* A pending run must be asked for again as it was. */
static bool is_pending(Fake *fake, Span input) {
    const uint64_t digest = hash_bytes(0, input);
    EXPECT(fake->polls == 0 || digest == fake->pending, "another input while a run is pending");
    fake->pending = digest;
    fake->polls = fake->polls < fake->polls_to_wait ? fake->polls + 1 : 0;
    return fake->polls > 0;
}

static bool run_fake(Work *work, void *program, Span input, Limits limits, Run *run) {
    Fake *fake = program;
    if (fake->polls_to_wait && is_pending(fake, input)) return false;
    if (++fake->runs == fake->breaks_at_run) return work_fail(work, "the runner is broken");
    fake->digest = hash_bytes(fake->digest, input);

    Buffer output = buffer_new(work);
    const Ending ending = print_answers(work, fake, input, &output);
    if (ending == OVER_TIME) fake->hung_ms += limits.cpu_ms;
    *run = fake->every_run
               ? *fake->every_run
               : (Run){ending, .crash = phrase("it crashes"),
                       .cpu_us = 1000 * (ending == OVER_TIME ? limits.cpu_ms : fake->cpu_ms)};

    run->asleep_ms = fake->asleep_ms;

    /* As in C, what is not flushed at a crash is lost. */
    if (!run->output.at)
        run->output =
            text_copy(work, ending == ENDED_BY_ITSELF ? buffer_span(&output) : span_of(""));
    if (!run->last_errors.at) run->first_errors = run->last_errors = span_of("");
    buffer_free(&output);
    return work_ok(work);
}

Runner fake_runner(Fake *fake) {
    return (Runner){
        run_fake, fake, NULL, {1000, 256 << 10}, fake->usual_run_ms ? fake->usual_run_ms : 10};
}
