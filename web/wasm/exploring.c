/* The page's functions on puzzles: their rules, and reading, solving, grading and drawing a grid.
 */
#include "core/base/text.h"
#include "core/draw/scene.h"
#include "core/generate/generate.h"
#include "core/judge/story.h"
#include "core/puzzle/puzzle.h"
#include "core/verdict/cases.h"
#include "core/verdict/grade.h"
#include "exchange.h"

/* a format, its arguments. One that has none may be of any length. */
static void say_words(Exchange *exchange) {
    Work *work = &exchange->work;
    const char *format = take_string(exchange);
    Buffer arguments = buffer_new(work);
    while (exchange->request.size) buffer_printf(&arguments, "%s%c", take_string(exchange), 0);
    const Phrase words = phrase_of_parts(span_of(format), buffer_span(&arguments));
    reply_string(exchange, "text",
                 arguments.size ? phrase_in(work->catalog, &words).text : in_words(work, format));
}

/* a verdict */
static void give_title(Exchange *exchange) {
    reply_string(exchange, "title", title_of_name(&exchange->work, take_text(exchange)));
}

static void describe_puzzles(Exchange *exchange) {
    for (const Puzzle *const *each = all_puzzles; *each; each++) {
        const Statement *statement = (*each)->statement;
        Buffer input = buffer_new(&exchange->work), output = input;
        cases_write_example(*each, &input, &output);
        reply_string(exchange, "kind", (*each)->kind);
        reply_number(exchange, "hasCar", !puzzle_solution_is_grid(*each));
        reply_text(exchange, "open", (Span){&(*each)->syntax.open, 1});
        reply_text(exchange, "blocked", (Span){&(*each)->syntax.blocked, 1});
        reply_string(exchange, "title", statement->title);
        reply_string(exchange, "source", statement->source);
        reply_string(exchange, "rules", statement->rules);
        reply_string(exchange, "input", statement->input);
        reply_string(exchange, "output", statement->output);
        reply_text(exchange, "example", buffer_span(&input));
    }
}

static void reply_problem(Exchange *exchange, const Problem *problem) {
    Buffer grid = buffer_new(&exchange->work);
    grid_write(&problem->grid, &grid);
    reply_text(exchange, "grid", buffer_span(&grid));
    reply_number(exchange, "k", problem->k);
    buffer_free(&grid);
}

static int count_lines_of_numbers(Work *work, Span text) {
    int count = 0;
    for (Lines lines = lines_new(work, text, NULL); lines.line.size; lines_advance(&lines))
        count += lines.numbers > 0;
    return count;
}

/* kind, text, k. The text is one grid or an input file, and a size line's k comes first. */
static void read_grids(Exchange *exchange) {
    enum { MOST_CASES = 1000 };
    Work *work = &exchange->work;
    const Puzzle *puzzle = take_puzzle(exchange);
    const Span text = take_text(exchange);
    const int64_t k = take_number(exchange);
    if (!work_ok(work)) return;

    const int numbered = count_lines_of_numbers(work, text);
    Cases cases;
    if (numbered < 2) {
        if (problem_read(work, puzzle, text, numbered ? NO_K : k, &cases.problem))
            reply_problem(exchange, &cases.problem);
    } else if (numbered > MOST_CASES + 1) {
        work_fail(work, "the page takes at most %d cases", MOST_CASES);
    } else if (cases_begin(work, puzzle, text, &cases)) {
        while (cases_next(&cases)) reply_problem(exchange, &cases.problem);
    }
}

/* kind, grid, k */
static bool take_problem(Exchange *exchange, Problem *problem) {
    const Puzzle *puzzle = take_puzzle(exchange);
    const Span grid = take_text(exchange);
    const int64_t k = take_number(exchange);
    return work_ok(&exchange->work) && problem_read(&exchange->work, puzzle, grid, k, problem);
}

static void solve(Exchange *exchange) {
    Work *work = &exchange->work;
    Problem problem;
    if (!take_problem(exchange, &problem)) return;

    Buffer solution = buffer_new(work);
    problem.puzzle->write_solution(work, &problem, &solution);
    reply_number(exchange, "answer", problem_solve(work, &problem));
    reply_text(exchange, "solution", buffer_span(&solution));
    reply_number(exchange, "start", grid_index(&problem.grid, problem.grid.start));
    reply_number(exchange, "goal", grid_index(&problem.grid, problem.grid.goal));
}

/* a problem, a solution */
static void grade(Exchange *exchange) {
    Work *work = &exchange->work;
    Problem problem;
    Grade grade;
    if (!take_problem(exchange, &problem) ||
        !grade_submission(work, &problem, number_as_typed(work, take_text(exchange)), NOT_SOLVED,
                          &grade))
        return;
    reply_string(exchange, "verdict", verdict_name(grade.verdict));
    reply_string(exchange, "hint", grade_hint(work->catalog, &grade).text);
}

/* Takes back all but its first steps, with what the others cut or placed. Returns the last one. */
static Step shorten(Work *work, const Grid *grid, size_t count, Replay *replay) {
    char *board = grid_copy_text(work, grid);
    Step step = {grid->start, UP};
    for (size_t i = 0; board && i < count; i++) {
        replay_step(replay, i, &step);
        board[grid_index(grid, step.place)] = replay->board[grid_index(grid, step.place)];
    }
    if (count < replay->steps.size) replay->board = board;
    replay->steps.size = count;
    return step;
}

/* a problem, a solution or nothing, how many steps of it to show after the start, whether to draw
 * only what it adds to the bare grid */
static void draw(Exchange *exchange) {
    enum { MOST_CELLS = 200 * 200 }; /* a browser takes seconds to draw more */
    Work *work = &exchange->work;
    Problem problem;
    if (!take_problem(exchange, &problem)) return;
    if (grid_cells(&problem.grid) > MOST_CELLS)
        work_fail(work, "the grid has %d cells, and the limit for a picture is %s",
                  grid_cells(&problem.grid), with_commas(MOST_CELLS).text);

    const Span solution = take_text(exchange);
    Replay replay;
    if (!work_ok(work) || !replay_run(work, &problem, &solution, true, &replay)) return;
    const int64_t steps = (int64_t)replay.steps.size;
    const Step last =
        shorten(work, &problem.grid, (size_t)smaller(take_number(exchange) + 1, steps), &replay);

    Scene scene;
    Buffer svg = buffer_new(work);
    if (!work_ok(work) || !scene_of_replay(work, &problem, &replay, &scene)) return;
    scene.is_overlay = take_number(exchange);
    if (replay.is_unfinished) scene.marked = NO_MARK;
    scene_draw_svg(&scene, &svg);
    reply_text(exchange, "svg", buffer_span(&svg));
    reply_number(exchange, "isUnfinished", replay.is_unfinished);
    reply_number(exchange, "cell", SVG_CELL);
    reply_number(exchange, "margin", SVG_MARGIN);
    reply_number(exchange, "steps", larger(0, steps - 1));
    reply_number(exchange, "row", last.place.row);
    reply_number(exchange, "col", last.place.col);
    reply_number(exchange, "heading", last.heading);
}

/* kind, seed, rows, columns, k, style */
static void generate_grid(Exchange *exchange) {
    GridRequest request = {take_puzzle(exchange)};
    request.seed = take_text(exchange);
    request.rows = larger(1, take_number(exchange));
    request.cols = larger(1, take_number(exchange));
    request.k = take_number(exchange);
    request.style = take_text(exchange);

    Problem problem;
    if (work_ok(&exchange->work) && generate(&exchange->work, &request, &problem))
        reply_problem(exchange, &problem);
}

const Function exploring_functions[] = {
    {"say", say_words},
    {"title", give_title},
    {"puzzles", describe_puzzles},
    {"read_grids", read_grids},
    {"solve", solve},
    {"grade", grade},
    {"draw", draw},
    {"generate", generate_grid},
    {NULL},
};
