#include "core/puzzle/sketch.h"

#include "core/grid/read.h"
#include "core/puzzle/puzzle.h"

bool sketch_allocate(Sketch *sketch) {
    sketch->blocked = work_alloc_zeroed(sketch->work, (size_t)sketch_cells(sketch));
    return sketch->blocked;
}

void sketch_copy(Sketch *to, const Sketch *from) {
    assert(to->rows == from->rows && to->cols == from->cols);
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

void sketch_scatter(Sketch *sketch, int count) {
    for (int i = 0; i < count; i++) *sketch_at(sketch, sketch_any_place(sketch)) = true;
}

void sketch_bury_goal(Sketch *sketch, int distance) {
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            *sketch_at(sketch, at) |= place_distance(at, sketch->goal) <= distance;
}

static Place flipped(const Sketch *sketch, Place place, int flips) {
    return (Place){flips & FLIP_TOP_TO_BOTTOM ? sketch->rows - 1 - place.row : place.row,
                   flips & FLIP_LEFT_TO_RIGHT ? sketch->cols - 1 - place.col : place.col};
}

void sketch_flip(Sketch *sketch, int flips) {
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++) {
        for (at.col = 0; at.col < sketch->cols; at.col++) {
            bool *cell = sketch_at(sketch, at);
            bool *image = sketch_at(sketch, flipped(sketch, at, flips));
            if (cell >= image) continue; /* each pair is swapped once */
            const bool was = *cell;
            *cell = *image;
            *image = was;
        }
    }

    sketch->start = flipped(sketch, sketch->start, flips);
    sketch->goal = flipped(sketch, sketch->goal, flips);
}

void sketch_flip_at_random(Sketch *sketch) {
    sketch_flip(sketch, random_below(sketch->random, FLIPS));
}

bool sketch_transpose(Sketch *sketch) {
    const Sketch old = *sketch;
    sketch->rows = old.cols;
    sketch->cols = old.rows;
    if (!sketch_allocate(sketch)) return false;

    for (Place at = {0, 0}; at.row < old.rows; at.row++)
        for (at.col = 0; at.col < old.cols; at.col++)
            *sketch_at(sketch, (Place){at.col, at.row}) = *sketch_at(&old, at);
    sketch->start = (Place){old.start.col, old.start.row};
    sketch->goal = (Place){old.goal.col, old.goal.row};
    return true;
}

bool sketch_from_problem(Work *work, Random *random, const Problem *problem, Sketch *sketch) {
    const Grid *grid = &problem->grid;
    const int k = (int)smaller(larger(problem->k, 0), INT32_MAX);
    *sketch =
        (Sketch){work, random, problem->puzzle, grid->rows, grid->cols, k, grid->start, grid->goal};
    if (!sketch_allocate(sketch)) return false;

    for (Place at = {0, 0}; at.row < grid->rows; at.row++)
        for (at.col = 0; at.col < grid->cols; at.col++)
            *sketch_at(sketch, at) = !grid_is_open(grid, grid_index(grid, at));
    return true;
}

bool sketch_to_problem(const Sketch *sketch, Problem *problem) {
    Work *work = sketch->work;
    const Syntax *syntax = &sketch->puzzle->syntax;
    const int stride = sketch->cols + 1;
    char *text = work_alloc(work, (size_t)sketch->rows * (size_t)stride), *out = text;
    if (!text || !work_spend(work, sketch_cells(sketch))) return false;

    /* Write clean text, and scan it as any other. */
    const char letters[2] = {syntax->open, syntax->blocked};
    const bool *cell = sketch->blocked;
    for (int row = 0; row < sketch->rows; row++) {
        for (const bool *row_end = cell + sketch->cols; cell < row_end;) *out++ = letters[*cell++];
        *out++ = '\n';
    }
    text[sketch->start.row * stride + sketch->start.col] = syntax->start;
    text[sketch->goal.row * stride + sketch->goal.col] = syntax->goal;

    problem->puzzle = sketch->puzzle;
    problem->k = sketch->k;
    return KERNEL_FOR(work->host->cpu, grid_scan)(work, syntax, span_between(text, out),
                                                  &problem->grid) &&
           work_ok(work);
}

bool sketch_from_text(Work *work, Random *random, const Puzzle *puzzle, const char *text, int k,
                      Sketch *sketch) {
    Problem problem;
    return work_ok(work) && problem_read(work, puzzle, span_of(text), k, &problem) &&
           sketch_from_problem(work, random, &problem, sketch);
}
