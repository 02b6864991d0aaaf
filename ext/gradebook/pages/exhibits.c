#include "gradebook/pages/exhibits.h"

#include <inttypes.h>

#include "core/base/text.h"
#include "core/draw/scene.h"
#include "core/puzzle/kinds.h"
#include "core/puzzle/problem.h"
#include "gradebook/pages/html.h"
#include "gradebook/row_call.h"
#include "sqlite/arguments.h"

enum { MOST_CELLS_DRAWN = 10000 };

void exhibit_picture(Page *page, Work *work, const Problem *problem, Span solution) {
    Scene scene;
    if (grid_cells(&problem->grid) <= MOST_CELLS_DRAWN &&
        scene_build(work, problem, &solution, &scene))
        scene_draw_svg(&scene, &page->html);
}

void exhibit_text(Page *page, Span text) {
    enum { WIDEST_IN_PRINT = 70 }; /* characters, at the usual size */
    const Span first_line = text_take_line(&page->call->work, &(Span){text.at, text.size});
    page_add(page,
             first_line.size > WIDEST_IN_PRINT ? "<pre class='grid wide'>" : "<pre class='grid'>");
    html_add_text(&page->html, text);
    page_add(page, "</pre>\n");
}

void exhibit_grid(Page *page, const Problem *problem) {
    exhibit_text(page, (Span){problem->grid.text, (size_t)problem->grid.size});
    if (puzzle_takes_k(problem->puzzle))
        buffer_printf(&page->html, "<p><code>k</code> = %" PRId64 "</p>\n", problem->k);
}

void exhibit_answer(Page *page, Work *work, const Problem *problem) {
    const Puzzle *puzzle = problem->puzzle;
    buffer_printf(&page->html, "<p>The answer is <b>%" PRId64 "</b>", problem_solve(work, problem));

    Buffer solution = buffer_new(work);
    if (!work_ok(work) || !puzzle->write_solution(work, problem, &solution)) {
        page_add(page, ".</p>\n");
        return;
    }
    buffer_printf(&page->html, ", by this %s:</p>\n", puzzle->solution_noun);
    exhibit_text(page, buffer_span(&solution));
    exhibit_picture(page, work, problem, buffer_span(&solution));
}

void exhibit_row(Page *page, sqlite3_stmt *row, Exhibitor *show) {
    RowCall own;
    Problem problem;
    if (row_call_begin(&own, page->call, row, SOLUTION_COLUMN + 1) &&
        argument_problem_or_fail(&own.call, &problem))
        show(page, &own.call, &problem);
    else if (work_forgive(&own.call.work))
        page_add(page, "<p>This puzzle is broken, and cannot be shown.</p>\n");
    row_call_end(&own);
}

const Puzzle *row_puzzle(Page *page, sqlite3_stmt *row) {
    Work *work = &page->call->work;
    const Span kind = row_text(page, row, "kind");
    if (!kind.at || !work_ok(work)) return NULL;

    const Puzzle *puzzle = puzzle_named(work, kind);
    if (!puzzle) work_forgive(work);
    return puzzle;
}
