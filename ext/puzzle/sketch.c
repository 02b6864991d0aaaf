#include "puzzle/sketch.h"

#include "grid/scan.h"

bool sketch_allocate(Sketch *sketch) {
    sketch->blocked = work_alloc_zeroed(sketch->work, (size_t)sketch_cells(sketch));
    return sketch->blocked;
}

void sketch_copy(Sketch *to, const Sketch *from) {
    to->start = from->start;
    to->goal = from->goal;
    memcpy(to->blocked, from->blocked, (size_t)sketch_cells(from));
}

Place sketch_any_place(const Sketch *sketch) {
    const int cell = random_below(sketch->random, sketch_cells(sketch));
    return (Place){cell / sketch->cols, cell % sketch->cols};
}

void sketch_noise(Sketch *sketch, int percent) {
    for (int i = 0; i < sketch_cells(sketch) && work_spend(sketch->work, 2); i++)
        sketch->blocked[i] = random_percent(sketch->random, percent);
}

void sketch_bury_goal(Sketch *sketch, int distance) {
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            *sketch_at(sketch, at) |= place_distance(at, sketch->goal) <= distance;
}

static Place flipped(const Sketch *sketch, Place place, int flips) {
    return (Place){flips & 1 ? sketch->rows - 1 - place.row : place.row,
                   flips & 2 ? sketch->cols - 1 - place.col : place.col};
}

void sketch_flip_at_random(Sketch *sketch) {
    const int flips = random_below(sketch->random, 4);
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++) {
        for (at.col = 0; at.col < sketch->cols; at.col++) {
            bool *cell = sketch_at(sketch, at),
                 *image = sketch_at(sketch, flipped(sketch, at, flips));
            const bool was = *cell;
            if (cell >= image) continue;
            *cell = *image;
            *image = was;
        }
    }
    sketch->start = flipped(sketch, sketch->start, flips);
    sketch->goal = flipped(sketch, sketch->goal, flips);
}

bool sketch_to_problem(const Sketch *sketch, Problem *problem) {
    Work *work = sketch->work;
    const Syntax *syntax = &sketch->puzzle->syntax;
    const char letters[2] = {syntax->open, syntax->blocked};
    const int stride = sketch->cols + 1;
    char *text = work_alloc(work, (size_t)sketch->rows * (size_t)stride), *out = text;
    if (!text || !work_spend(work, sketch_cells(sketch))) return false;
    for (const bool *cell = sketch->blocked; cell < sketch->blocked + sketch_cells(sketch);
         *out++ = '\n')
        for (const bool *end = cell + sketch->cols; cell < end;) *out++ = letters[*cell++];
    text[sketch->start.row * stride + sketch->start.col] = syntax->start;
    text[sketch->goal.row * stride + sketch->goal.col] = syntax->goal;

    problem->puzzle = sketch->puzzle;
    problem->k = sketch->k;
    return KERNEL_FOR(work->host->cpu, grid_scan)(work, syntax, span_between(text, out),
                                                  &problem->grid) &&
           work_ok(work);
}
