/* Any text is a grid or an error, and a grid's canonical text reads back as itself. */
#include "fuzz/fuzz.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    Problem problem, again;
    Buffer first = buffer_new(work), second = buffer_new(work);
    if (!problem_read(work, chosen_puzzle(choice), text, choice & 2 ? NO_K : 1, &problem)) {
        assert(!work_ok(work));
        return;
    }
    grid_write(&problem.grid, &first);
    buffer_add_text(&first, " "); /* so that the tolerant reader gets it */
    const bool is_read = problem_read(work, problem.puzzle, buffer_span(&first), problem.k, &again);
    assert(is_read);
    grid_write(&again.grid, &second);
    buffer_add_text(&second, " ");
    assert(span_equals(buffer_span(&first), buffer_span(&second)));
    assert(problem_solve(work, &problem) == problem_solve(work, &again));
}
