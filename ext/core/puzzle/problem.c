#include <inttypes.h>

#include "core/base/unicode.h"
#include "core/grid/read.h"
#include "core/puzzle/puzzle.h"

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
    return work_ok(work) && unicode_decode(work, &text) &&
           grid_read_rows(text, puzzle->kind, &rows, &problem->stated_k) &&
           rows_to_grid(&rows, &problem->grid) &&
           problem_set_k(work, problem, k == NO_K ? problem->stated_k : k);
}

bool problem_read(Work *work, const Puzzle *puzzle, Span text, int64_t k, Problem *problem) {
    problem->puzzle = puzzle;
    problem->stated_k = NO_K;
    if (KERNEL_FOR(work->host->cpu, grid_scan)(work, &puzzle->syntax, text, &problem->grid))
        return problem_set_k(work, problem, k);
    return read_unclean(work, text, k, problem);
}

bool problem_check_stated_k(Work *work, const Problem *problem) {
    return problem->stated_k == NO_K || problem->stated_k == problem->k ||
           work_fail(work, "k is %lld, but the grid's '%s' line says %lld", (long long)problem->k,
                     size_line_name(&problem->puzzle->syntax), (long long)problem->stated_k);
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
