/* A grid that is being drawn. */
#ifndef GRIDPUZZLE_PUZZLE_SKETCH_H
#define GRIDPUZZLE_PUZZLE_SKETCH_H

#include "core/base/random.h"
#include "core/puzzle/puzzle.h"

struct Sketch {
    Work *work;
    Random *random;
    const Puzzle *puzzle;
    int rows, cols;
    int k;             /* at most the number of cells */
    Place start, goal; /* never the same once drawn; what lies under them does not matter */
    bool *blocked;     /* by rows */
};

/* Gives the sketch its own cells. */
bool sketch_allocate(Sketch *sketch);
void sketch_copy(Sketch *to, const Sketch *from);

static inline int sketch_cells(const Sketch *sketch) { return sketch->rows * sketch->cols; }

static inline bool sketch_holds(const Sketch *sketch, Place place) {
    return place.row >= 0 && place.row < sketch->rows && place.col >= 0 && place.col < sketch->cols;
}

static inline bool *sketch_at(const Sketch *sketch, Place place) {
    assert(sketch_holds(sketch, place));
    return &sketch->blocked[place.row * sketch->cols + place.col];
}

/* The greatest distance between two cells. */
static inline int sketch_span(const Sketch *sketch) { return sketch->rows + sketch->cols - 2; }

Place sketch_any_place(const Sketch *sketch);

/* Blocks about `percent` of the cells, and opens the rest. */
void sketch_noise(Sketch *sketch, int percent);

/* Blocks up to `count` more cells. */
void sketch_scatter(Sketch *sketch, int count);

/* Blocks every cell within `distance` of the goal, so that reaching it takes that many cuts. */
void sketch_bury_goal(Sketch *sketch, int distance);

/* Mirrors it left to right, top to bottom, both or neither. */
enum { FLIP_TOP_TO_BOTTOM = 1, FLIP_LEFT_TO_RIGHT = 2, FLIPS = 4 };
void sketch_flip(Sketch *sketch, int flips);
void sketch_flip_at_random(Sketch *sketch);

/* Turns its rows into columns, in new cells. */
bool sketch_transpose(Sketch *sketch);

bool sketch_from_problem(Work *work, Random *random, const Problem *problem, Sketch *sketch);

/* From a grid in any spelling. */
bool sketch_from_text(Work *work, Random *random, const Puzzle *puzzle, const char *text, int k,
                      Sketch *sketch);

/* Writes it out in scratch memory as a problem, whose limits are not checked. */
bool sketch_to_problem(const Sketch *sketch, Problem *problem);

#endif
