#include <limits.h>

#include "core/generate/suite.h"

enum { MOST_PATHS = 15000, MOST_SEARCHED_CELLS = 30000 };

/* The grid has a border of closed cells round it, so a step needs no check of its place. */
enum { CLOSED = INT_MAX };

typedef struct {
    int *cuts; /* for each cell: 1 if it is blocked, 0 if open, and CLOSED while on the path */
    int width, goal;
    int paths;
} Walk;

/* NOLINTNEXTLINE(misc-no-recursion): MOST_PATHS bounds its depth */
static void count_paths(Walk *walk, int cell, int cuts_left) {
    if (++walk->paths > MOST_PATHS || cell == walk->goal) return;
    const int own = walk->cuts[cell];
    const int neighbours[] = {cell - walk->width, cell + 1, cell + walk->width, cell - 1};
    walk->cuts[cell] = CLOSED;
    for (int i = 0; i < COUNT_OF(neighbours); i++)
        if (walk->cuts[neighbours[i]] <= cuts_left)
            count_paths(walk, neighbours[i], cuts_left - walk->cuts[neighbours[i]]);
    walk->cuts[cell] = own;
}

static int cell_at(const Walk *walk, Place place) {
    return (place.row + 1) * walk->width + place.col + 1;
}

static bool has_few_paths(const Sketch *sketch) {
    const int width = sketch->cols + 2, cells = (sketch->rows + 2) * width;
    Walk walk = {work_alloc(sketch->work, (size_t)cells * sizeof(int)), width};
    if (!walk.cuts) return true;

    for (int i = 0; i < cells; i++) walk.cuts[i] = CLOSED;
    for (Place at = {0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            walk.cuts[cell_at(&walk, at)] = *sketch_at(sketch, at);
    walk.goal = cell_at(&walk, sketch->goal);
    walk.cuts[walk.goal] = 0;
    count_paths(&walk, cell_at(&walk, sketch->start), sketch->k);
    return walk.paths <= MOST_PATHS;
}

/* Of up to k of the blocked cells. It stops counting once there are too many. */
static int64_t count_choices(const Sketch *sketch) {
    int blocked = 0;
    for (int i = 0; i < sketch_cells(sketch); i++) blocked += sketch->blocked[i];

    int64_t total = 1, of_this_size = 1;
    for (int size = 1; size <= sketch->k && total <= MOST_SEARCHED_CELLS; size++) {
        of_this_size = of_this_size * (blocked - size + 1) / size;
        total += of_this_size;
    }
    return total;
}

bool yields_to_brute_force(const Sketch *sketch) {
    if (count_choices(sketch) * sketch_cells(sketch) > MOST_SEARCHED_CELLS) return false;
    const Mark mark = sketch->work->mark;
    const bool has_few = has_few_paths(sketch);
    work_rewind(sketch->work, mark);
    return has_few;
}
