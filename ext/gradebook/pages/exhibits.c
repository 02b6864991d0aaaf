#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/draw/scene.h"
#include "core/puzzle/puzzle.h"
#include "gradebook/functions.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/pages.h"
#include "sqlite/arguments.h"

enum {
    LARGEST_SMALL_SIDE = 20, /* with more cells each way, a picture is too small on a phone */
    SIDE_OF_PART = 9,        /* fits a phone at full size */
    MOST_CELLS_DRAWN = 10000,
};

static bool is_small(const Grid *grid) {
    return larger(grid->rows, grid->cols) <= LARGEST_SMALL_SIDE;
}

static bool build_scene(Work *work, const Problem *problem, const Span *solution, Scene *scene) {
    return grid_cells(&problem->grid) <= MAX_PICTURE_CELLS &&
           scene_build(work, problem, solution, scene);
}

/* A large one scrolls. */
static void draw_whole(Page *page, const Scene *scene) {
    if (grid_cells(scene->grid) > MOST_CELLS_DRAWN) return;
    page_add(page, is_small(scene->grid) ? "<div class='drawing'>\n"
                                         : "<div class='whole' tabindex='0'>\n");
    scene_draw_svg(scene, &page->html);
    page_add(page, "</div>\n");
}

static void draw_failure(Page *page, Scene scene) {
    scene_close_in(&scene, SIDE_OF_PART);
    page_add(page, "<p>This is the part of the grid where it fails:</p>\n");
    scene_draw_svg(&scene, &page->html);
}

void exhibit_scene(Page *page, const Scene *scene) {
    if (is_small(scene->grid)) {
        draw_whole(page, scene);
        return;
    }

    if (scene->marked != NO_MARK) draw_failure(page, *scene);
    if (grid_cells(scene->grid) > MOST_CELLS_DRAWN) return;
    page_add(page, "<details><summary>A picture of the whole grid</summary>" FOLDED);
    draw_whole(page, scene);
    page_add(page, "</div>\n");
}

void exhibit_picture(Page *page, Work *work, const Problem *problem, const Span *solution) {
    Scene scene;
    if (build_scene(work, problem, solution, &scene)) exhibit_scene(page, &scene);
}

void exhibit_puzzle(Page *page, Work *work, const Problem *problem) {
    Scene scene;
    page_add(page, is_small(&problem->grid) ? "<div class='beside together'>\n" : "<div>\n");
    if (build_scene(work, problem, &(Span){"", 0}, &scene)) draw_whole(page, &scene);

    page_add(page, "<div>\n");
    exhibit_text(page, (Span){problem->grid.text, (size_t)problem->grid.size});
    const Grid *grid = &problem->grid;
    const Syntax *syntax = &problem->puzzle->syntax;
    page_say(page, "p class='aside'",
             "%s. %c is at row %d, column %d, and %c at row %d, column %d.",
             shape_in_words(work, grid->rows, grid->cols).text, syntax->start, grid->start.row + 1,
             grid->start.col + 1, syntax->goal, grid->goal.row + 1, grid->goal.col + 1);
    if (puzzle_takes_k(problem->puzzle))
        buffer_printf(&page->html, "<p><code>k</code> = %lld</p>\n", (long long)problem->k);
    page_add(page, "</div>\n</div>\n");
}

void exhibit_answer(Page *page, Work *work, const Problem *problem) {
    const Puzzle *puzzle = problem->puzzle;
    const int64_t answer = problem_solve(work, problem);
    Buffer solution = buffer_new(work);
    const bool is_solved = work_ok(work) && puzzle->write_solution(work, problem, &solution);
    const Message sentence = is_solved
                                 ? say(work, "The answer is %lld, by this %s:", (long long)answer,
                                       in_words(work, puzzle->solution_noun))
                                 : say(work, "The answer is %lld.", (long long)answer);
    page_add(page, "<div class='together'>\n");
    page_add_text(page, "p", span_of(sentence.text));
    if (is_solved) {
        const Span text = buffer_span(&solution);
        exhibit_text_in_brief(page, text, "<summary>The solution as text</summary>");
        exhibit_picture(page, work, problem, NULL);
    }
    page_add(page, "</div>\n");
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

void exhibit_text(Page *page, Span text) {
    enum { WIDEST_IN_PRINT = 70 }; /* characters, at the usual size */
    Span rest = text;
    const Span first_line = text_take_line(&page->call->work, &rest);
    page_add(page, !rest.size                          ? "<pre>"
                   : first_line.size > WIDEST_IN_PRINT ? "<pre class='grid wide'>"
                                                       : "<pre class='grid'>");
    html_add_text(&page->html, text);
    page_add(page, "</pre>\n");
}

static bool is_long(Work *work, Span text) {
    enum { MOST_BYTES = 500, MOST_LINES = 24 };
    if (text.size > MOST_BYTES) return true;
    for (int i = 0; i < MOST_LINES; i++) text_take_line(work, &text);
    return text.size > 0;
}

void exhibit_text_in_brief(Page *page, Span text, const char *summary) {
    if (!is_long(&page->call->work, text)) {
        exhibit_text(page, text);
        return;
    }
    page_add(page, "<details>");
    page_add(page, summary);
    page_add(page, FOLDED);
    exhibit_text(page, text);
    page_add(page, "</div>\n");
}

static void add_lines(Page *page, Span text) {
    Work *work = &page->call->work;
    if (!text.size) return;
    page_add(page, "<ol class='lines'>\n");
    while (text.size && work_ok(work)) {
        page_add_text(page, "li", text_take_line(work, &text));
    }
    page_add(page, "</ol>\n");
}

void exhibit_source(Page *page, Span source) {
    for (Span name, bytes; listing_take(&page->call->work, &source, &name, &bytes);) {
        page_add_text(page, "h4", name);
        add_lines(page, bytes);
    }
    add_lines(page, source);
}
