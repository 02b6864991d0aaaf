#include "core/puzzle/problem.h"

#include "core/base/unicode.h"
#include "core/grid/read.h"
#include "core/grid/scan.h"

bool problem_set_k(Work *work, Problem *problem, int64_t k) {
    const Puzzle *puzzle = problem->puzzle;
    problem->k = puzzle_takes_k(puzzle) ? k : 0;
    if (problem->k == NO_K)
        return work_fail(work, "k is not given, and the grid has no '%s' line",
                         size_line_name(&puzzle->syntax));
    return !puzzle->check_limits || puzzle->check_limits(work, problem);
}

static bool read_unclean(Work *work, Span text, int64_t k, Problem *problem) {
    const Puzzle *puzzle = problem->puzzle;
    Rows rows = rows_new(work, &puzzle->syntax);
    int64_t stated_k;
    return work_ok(work) && unicode_decode(work, &text) &&
           grid_read_rows(text, puzzle->kind, &rows, &stated_k) &&
           rows_to_grid(&rows, &problem->grid) &&
           problem_set_k(work, problem, k == NO_K ? stated_k : k);
}

bool problem_read(Work *work, const Puzzle *puzzle, Span text, int64_t k, Problem *problem) {
    problem->puzzle = puzzle;
    if (KERNEL_FOR(work->host->cpu, grid_scan)(work, &puzzle->syntax, text, &problem->grid))
        return problem_set_k(work, problem, k);
    return read_unclean(work, text, k, problem);
}

static bool starts_with_row(Work *work, const char *kind, Syntax syntax, Span text) {
    Rows rows = rows_new(work, &syntax);
    int64_t no_k;
    grid_read_rows(text, kind, &rows, &no_k);
    buffer_free(&rows.text);

    /* A later row may be broken, as a student's often is. One cell alone is just a symbol. */
    work_forgive(work);
    return rows.count * rows.width >= 2;
}

bool text_reads_as_grid(Work *work, const Puzzle *puzzle, Span text) {
    return starts_with_row(work, puzzle->kind, puzzle_solution_syntax(puzzle), text) ||
           starts_with_row(work, puzzle->kind, puzzle->syntax, text);
}

int64_t problem_solve(Work *work, const Problem *problem) {
    const Mark mark = work->mark;
    const int64_t answer = problem->puzzle->solve(work, problem);
    work_rewind(work, mark);
    return answer;
}

bool problem_example(Work *work, const Puzzle *puzzle, Problem *problem) {
    const Statement *statement = puzzle->statement;
    return problem_read(work, puzzle, span_of(statement->example), statement->example_k, problem);
}
