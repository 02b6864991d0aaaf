#include "core/draw/scene.h"

#include "core/base/text.h"

static bool mark_path(const Replay *replay, Scene *scene) {
    Step step = {.place = scene->grid->start};
    for (size_t i = 0; i < replay->steps.size && work_spend(scene->work, 5); i++) {
        const Step before = step;
        replay_step(replay, i, &step);
        if (!action_moves(step.action)) continue;
        scene->exits[grid_index(scene->grid, before.place)] |= (uint8_t)(1 << before.heading);
        scene->has_path = true;
    }
    return work_ok(scene->work);
}

static Message caption_of(const Work *work, const Puzzle *puzzle, const Replay *replay,
                          bool is_best) {
    const char *noun = in_words(work, puzzle->solution_noun);
    switch (replay->outcome) {
    case LEGAL:
        return say(work, is_best ? "a best %s: %s" : "a legal %s: %s", noun,
                   puzzle->cost_in_words(work, replay->cost).text);
    case NO_SOLUTION: return say(work, "no %s solves this grid", noun);
    case A_NUMBER: return say(work, "nothing is drawn, since a number is not a %s", noun);
    case UNREADABLE:
        return say(work, "nothing is drawn, since this is not a %s: %s", noun, replay->reason.text);
    default: return replay->reason;
    }
}

static bool check_size(Work *work, const Grid *grid) {
    return grid_cells(grid) <= MAX_PICTURE_CELLS ||
           work_fail(work, "the grid has %d cells, and the limit for a picture is %s",
                     grid_cells(grid), with_commas(MAX_PICTURE_CELLS).text);
}

bool scene_of_replay(Work *work, const Problem *problem, const Replay *replay, Scene *scene) {
    const Grid *grid = &problem->grid;
    if (!check_size(work, grid)) return false;
    *scene = (Scene){
        .work = work,
        .puzzle = problem->puzzle,
        .grid = grid,
        .board = replay->board,
        .exits = work_alloc_zeroed(work, (size_t)grid->size),
        .marked = replay->outcome == BREAKS_RULES ? grid_index(grid, replay->failure) : NO_MARK,
        .mark_name = "fails here",
        .window = {{0, 0}, grid->rows, grid->cols},
    };
    return scene->exits && mark_path(replay, scene);
}

bool scene_build(Work *work, const Problem *problem, const Span *solution, Scene *scene) {
    const Puzzle *puzzle = problem->puzzle;
    Replay replay;
    if (!check_size(work, &problem->grid) || !replay_run(work, problem, solution, true, &replay) ||
        !scene_of_replay(work, problem, &replay, scene))
        return false;

    /* A blank solution asks for the bare puzzle, as for a handout. */
    const bool is_blank = solution && !text_trim(work, *solution).size;
    scene->caption = is_blank ? message_format("%s", in_words(work, puzzle->task))
                              : caption_of(work, puzzle, &replay, !solution);
    if (puzzle_takes_k(puzzle))
        scene->rule = message_format("k = %lld, %s", (long long)problem->k,
                                     in_words(work, puzzle->k_meaning));
    return true;
}

void scene_close_in(Scene *scene, int side) {
    const Grid *grid = scene->grid;
    const Place centre = grid_place(grid, scene->marked);
    Window *window = &scene->window;
    window->rows = (int)smaller(side, grid->rows);
    window->cols = (int)smaller(side, grid->cols);
    window->corner.row = (int)larger(0, smaller(centre.row - side / 2, grid->rows - window->rows));
    window->corner.col = (int)larger(0, smaller(centre.col - side / 2, grid->cols - window->cols));
}

bool scene_has(const Scene *scene, const Sprite *sprite) {
    return memchr(scene->board, sprite->cell, (size_t)scene->grid->size) != NULL;
}
