/* tree_cut grids that no random drawing would find. */
#include "core/generate/generate.h"
#include "core/tree_cut/tree_cut.h"

/* Whether a cell lies outside the wood round the goal, which is one tree thicker than k. */
static bool is_in_field(const Sketch *sketch, Place place) {
    return sketch_holds(sketch, place) && place_distance(place, sketch->goal) > sketch->k + 1;
}

/* A wide, nearly open field, and a goal in its corner one cut out of reach. A search that
 * backtracks never finds a route to bound the others by, so it tries every path in the field. */
bool tree_sketch_slow(Sketch *sketch) {
    enum { NARROWEST = 3, SMALLEST_FIELD = 16, TREE_PERCENT = 4 };
    sketch->goal = (Place){sketch->rows - 1, sketch->cols - 1};
    int field = 0;
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++) field += is_in_field(sketch, at);
    if (smaller(sketch->rows, sketch->cols) < NARROWEST || field < SMALLEST_FIELD) return false;

    sketch_noise(sketch, TREE_PERCENT);
    sketch_bury_goal(sketch, sketch->k + 1);

    /* The start is anywhere in the field, and must not be shut in. */
    do sketch->start = sketch_any_place(sketch);
    while (!is_in_field(sketch, sketch->start));
    for (Heading way = UP; way < HEADINGS; way++) {
        const Place beside = place_ahead(sketch->start, way);
        if (is_in_field(sketch, beside)) *sketch_at(sketch, beside) = false;
    }

    sketch_flip_at_random(sketch);
    return true;
}

/* One of those for this k, or NULL. */
static const Labyrinth *pick_labyrinth(const Sketch *sketch) {
    const Labyrinth *first = tree_labyrinths;
    while (first->rows && first->k != sketch->k) first++;
    int count = 0;
    while (first[count].rows && first[count].k == sketch->k) count++;
    return count ? first + random_below(sketch->random, count) : NULL;
}

/* Trees round a labyrinth open no shortcut: see the overhang in tiles.c. */
static bool draw_labyrinth(Sketch *sketch) {
    enum { SIDE = LABYRINTH_SIDE };
    const bool fits = sketch->rows >= SIDE && sketch->cols >= SIDE;
    const Labyrinth *labyrinth = fits ? pick_labyrinth(sketch) : NULL;
    if (!labyrinth) return false;

    const bool transposes = random_below(sketch->random, 2);
    memset(sketch->blocked, true, (size_t)sketch_cells(sketch));
    for (Place from = {0, 0}; from.row < SIDE; from.row++) {
        for (from.col = 0; from.col < SIDE; from.col++) {
            const char cell = labyrinth->rows[from.row * (SIDE + 1) + from.col];
            const Place at = transposes ? (Place){from.col, from.row} : from;
            *sketch_at(sketch, at) = cell == 'T';
            if (cell == 'X') sketch->start = at;
            if (cell == 'Y') sketch->goal = at;
        }
    }
    return true;
}

void tree_sketch_long(Sketch *sketch) {
    enum { ROOM_FOR_SWITCHBACKS = 130 }; /* cells in which those need 100 commands */
    if (sketch_cells(sketch) >= ROOM_FOR_SWITCHBACKS || !draw_labyrinth(sketch))
        terrain_switchbacks(sketch);
    sketch_flip_at_random(sketch);
}
