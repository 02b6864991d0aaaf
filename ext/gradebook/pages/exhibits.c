#include "gradebook/pages/exhibits.h"

#include <inttypes.h>

#include "core/base/listing.h"
#include "core/base/text.h"
#include "core/draw/scene.h"
#include "core/puzzle/problem.h"
#include "gradebook/pages/html.h"
#include "gradebook/pages/template.h"
#include "gradebook/row_call.h"
#include "sqlite/arguments.h"

enum {
    LARGEST_SMALL_SIDE = 20, /* with more cells each way, a picture is too small on a phone */
    SIDE_OF_PART = 9,        /* fits a phone at full size */
    MOST_CELLS_DRAWN = 10000,
};

static bool is_small(const Grid *grid) {
    return larger(grid->rows, grid->cols) <= LARGEST_SMALL_SIDE;
}

static bool build_scene(Page *page, Work *work, const Problem *problem, const Span *solution,
                        Scene *scene) {
    if (grid_cells(&problem->grid) > MAX_PICTURE_CELLS ||
        !scene_build(work, problem, solution, scene))
        return false;
    scene->catalog = page->catalog;
    return true;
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

void exhibit_picture(Page *page, Work *work, const Problem *problem, const Span *solution) {
    Scene scene;
    if (!build_scene(page, work, problem, solution, &scene)) return;
    if (is_small(scene.grid)) {
        draw_whole(page, &scene);
        return;
    }

    if (scene.failure != NO_FAILURE) draw_failure(page, scene);
    if (grid_cells(scene.grid) > MOST_CELLS_DRAWN) return;
    page_add(page, "<details><summary>A picture of the whole grid</summary>\n");
    draw_whole(page, &scene);
    page_add(page, "</details>\n");
}

void exhibit_puzzle(Page *page, Work *work, const Problem *problem) {
    Scene scene;
    page_add(page, is_small(&problem->grid) ? "<div class='beside together'>\n" : "<div>\n");
    if (build_scene(page, work, problem, &(Span){"", 0}, &scene)) draw_whole(page, &scene);

    page_add(page, "<div>\n");
    exhibit_text(page, (Span){problem->grid.text, (size_t)problem->grid.size});
    if (puzzle_takes_k(problem->puzzle))
        buffer_printf(&page->html, "<p><code>k</code> = %" PRId64 "</p>\n", problem->k);
    page_add(page, "</div>\n</div>\n");
}

void exhibit_answer(Page *page, Work *work, const Problem *problem) {
    const Puzzle *puzzle = problem->puzzle;
    const int64_t answer = problem_solve(work, problem);
    Buffer solution = buffer_new(work);
    const bool is_solved = work_ok(work) && puzzle->write_solution(work, problem, &solution);
    const Message sentence = is_solved
                                 ? message_format("The answer is %" PRId64 ", by this %s:", answer,
                                                  puzzle->solution_noun)
                                 : message_format("The answer is %" PRId64 ".", answer);

    page_add(page, "<div class='together'>\n<p>");
    page_say(page, span_of(sentence.text));
    page_add(page, "</p>\n");
    if (is_solved) {
        const Span text = buffer_span(&solution);
        exhibit_text_in_brief(page, text, "The solution as text");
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
    page_add(page, "<details><summary>");
    page_add(page, summary);
    page_add(page, "</summary>\n");
    exhibit_text(page, text);
    page_add(page, "</details>\n");
}

static void add_lines(Page *page, Span text) {
    Work *work = &page->call->work;
    if (!text.size) return;
    page_add(page, "<ol class='lines'>\n");
    while (text.size && work_ok(work)) {
        page_add(page, "<li>");
        html_add_text(&page->html, text_take_line(work, &text));
        page_add(page, "</li>\n");
    }
    page_add(page, "</ol>\n");
}

void exhibit_source(Page *page, Span source) {
    for (Span name, bytes; listing_take(&page->call->work, &source, &name, &bytes);) {
        page_add(page, "<h4>");
        html_add_text(&page->html, name);
        page_add(page, "</h4>\n");
        add_lines(page, bytes);
    }
    add_lines(page, source);
}
