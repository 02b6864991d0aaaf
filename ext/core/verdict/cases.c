#include "core/verdict/cases.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/grid/read.h"
#include "core/puzzle/puzzle.h"

bool cases_begin(Work *work, const Puzzle *puzzle, Span input, Cases *cases) {
    if (!drop_csv_quotes(work, &input)) return false;
    *cases = (Cases){
        .work = work,
        .lines = lines_new(work, input, NULL),
        .rows = rows_new(work, &puzzle->syntax),
        .announced = NOT_ANNOUNCED,
        .problem.puzzle = puzzle,
    };
    Lines *lines = &cases->lines;
    lines_skip_titles(lines, &puzzle->syntax);
    if (!lines->line.size) return work_fail(work, "the input is empty");

    /* Any file may count its cases. One whose output labels them must. */
    if (lines->numbers == 1 && lines->value[0] > 0) {
        cases->announced = lines->value[0];
        lines_advance(lines);
    } else if (puzzle->numbers_cases) {
        return work_fail(work, "line %d: expected the number of cases, 1 or more, but found %s",
                         lines->number, text_quote(lines->line).text);
    }
    return work_ok(work);
}

static bool fail_at(const Cases *cases, int line) {
    return work_locate(cases->work, "case %d, line %d", cases->number, line);
}

static Message count_cases(const Cases *cases) {
    return say(cases->work, PLURAL(cases->announced, "%lld case", "%lld cases"),
               (long long)cases->announced);
}

static bool read_size(Cases *cases, Size *size) {
    const Lines *lines = &cases->lines;
    const Syntax *syntax = cases->rows.syntax;
    if (!lines->line.size)
        return work_fail(lines->work, "the input ends here, but it announces %s",
                         count_cases(cases).text);
    if (cases->announced == cases->number - 1)
        return work_fail(lines->work, "the input goes on, but it announces only %s",
                         count_cases(cases).text);
    if (lines->numbers != 2)
        return work_fail(lines->work, "expected a size line '%s', but found %s",
                         size_line_name(syntax), text_quote(lines->line).text);
    return lines_read_size(lines, syntax, size);
}

/* Reads up to the next line of numbers. Once there are rows enough, titles may come before that. */
static bool read_rows(Cases *cases, Size size) {
    Lines *lines = &cases->lines;
    rows_clear(&cases->rows);
    for (lines_advance(lines); lines->line.size && !lines->numbers; lines_advance(lines)) {
        if (cases->rows.count == size.rows) lines_skip_titles(lines, cases->rows.syntax);
        if (lines->numbers) break;
        if (!rows_add(&cases->rows, lines->line)) return fail_at(cases, lines->number);
    }
    return work_ok(cases->work);
}

bool cases_next(Cases *cases) {
    /* Each case takes the memory of the one before. */
    if (cases->number == 0) cases->mark = cases->work->mark;
    work_rewind(cases->work, cases->mark);
    if (!cases->lines.line.size && cases->number >= cases->announced) return false;

    Size size = {0};
    cases->number++;
    cases->line = cases->lines.number;
    if (!read_size(cases, &size)) return fail_at(cases, cases->line);
    if (!read_rows(cases, size)) return false;

    cases->problem.k = size.k;
    return (size_matches(size, &cases->rows) && rows_to_grid(&cases->rows, &cases->problem.grid)) ||
           fail_at(cases, cases->line);
}

bool cases_solve(Cases *cases, int64_t *answer) {
    Work *work = cases->work;
    if (!problem_set_k(work, &cases->problem, cases->problem.k)) return fail_at(cases, cases->line);
    *answer = problem_solve(work, &cases->problem);
    return work_ok(work);
}

bool cases_write_output(Cases *cases, Buffer *out) {
    for (int64_t answer = 0; cases_next(cases) && cases_solve(cases, &answer);) {
        if (cases->problem.puzzle->numbers_cases) buffer_printf(out, "#%d ", cases->number);
        buffer_printf(out, "%" PRId64 "\n", answer);
    }
    return buffer_ok(out);
}

bool cases_write_head(const Puzzle *puzzle, int64_t count, Buffer *out) {
    return !puzzle->numbers_cases || buffer_printf(out, "%" PRId64 "\n", count);
}

bool cases_write_case(Work *work, const Problem *problem, Buffer *out) {
    const Grid *grid = &problem->grid;
    const bool gives_side = puzzle_is_square(problem->puzzle);
    if (gives_side && grid->rows != grid->cols)
        return work_fail(
            work,
            PLURAL(grid->rows,
                   "the grid has %d row of %d, but a %s input file holds only square grids",
                   "the grid has %d rows of %d, but a %s input file holds only square grids"),
            grid->rows, grid->cols, problem->puzzle->kind);

    /* The buffer may belong to another Work, so its failure is passed on to this one. */
    return (buffer_printf(out, "%d %" PRId64 "\n", grid->cols,
                          gives_side ? problem->k : grid->rows) &&
            grid_write(grid, out) && buffer_add_char(out, '\n')) ||
           work_stop(work, WORK_NO_MEMORY);
}

bool cases_write_example(const Puzzle *puzzle, Buffer *input, Buffer *output) {
    Work *work = input->work;
    Problem example;
    Cases cases;
    return problem_example(work, puzzle, &example) && cases_write_head(puzzle, 1, input) &&
           cases_write_case(work, &example, input) &&
           cases_begin(work, puzzle, buffer_span(input), &cases) &&
           cases_write_output(&cases, output);
}
