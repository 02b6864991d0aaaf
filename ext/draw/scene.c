#include "draw/scene.h"

#include <inttypes.h>
#include <stdio.h>

static bool mark_path(Work *work, const Replay *replay, Scene *scene) {
    Step step = {.place = scene->grid->start};
    for (size_t i = 0; i < replay->steps.size && work_spend(work, 5); i++) {
        const Step before = step;
        replay_step(replay, i, &step);
        if (!action_moves(step.action)) continue;
        scene->exits[grid_index(scene->grid, before.place)] |= (uint8_t)(1 << before.heading);
        scene->has_path = true;
    }
    return work_ok(work);
}

static void write_caption(const Replay *replay, bool is_best, Scene *scene) {
    const Puzzle *puzzle = scene->puzzle;
    if (replay->outcome == LEGAL)
        snprintf(scene->caption, sizeof scene->caption, "%s %s: %" PRId64 " %s%s",
                 is_best ? "a best" : "a legal", puzzle->solution_noun, replay->cost,
                 puzzle->cost_noun, plural(replay->cost));
    else if (replay->outcome == NO_SOLUTION)
        snprintf(scene->caption, sizeof scene->caption, "no %s solves this grid",
                 puzzle->solution_noun);
    else if (replay->outcome == BREAKS_RULES)
        memcpy(scene->caption, replay->reason.text, sizeof scene->caption);
}

bool scene_build(Work *work, const Problem *problem, const Span *solution, Scene *scene) {
    const Grid *grid = &problem->grid;
    if (grid_cells(grid) > MAX_PICTURE_CELLS)
        return work_fail(work, "the grid has %d cells, and the limit for a picture is %s",
                         grid_cells(grid), with_commas(MAX_PICTURE_CELLS).text);
    Replay replay;
    if (!replay_run(work, problem, solution, true, &replay)) return false;
    *scene =
        (Scene){work,
                problem->puzzle,
                grid,
                replay.board,
                work_alloc_zeroed(work, (size_t)grid->size),
                .failure = replay.outcome == BREAKS_RULES ? grid_index(grid, replay.failure) : -1};
    write_caption(&replay, !solution, scene);
    return scene->exits && mark_path(work, &replay, scene);
}

bool scene_has(const Scene *scene, const Sprite *sprite) {
    return memchr(scene->board, sprite->cell, (size_t)scene->grid->size) != NULL;
}
