/* tree_cut grids that no random drawing would find. */
#include "puzzle/sketch.h"
#include "tree_cut/tree_cut.h"

/* A wide, nearly open field, and a goal in its corner one cut out of reach. A search that
 * backtracks never finds a route to bound the others by, so it tries every path in the field. */
bool tree_sketch_slow(Sketch *sketch) {
    enum { SMALLEST_FIELD = 16, TREE_PERCENT = 4 };
    if (smaller(sketch->rows, sketch->cols) < 3) return false;
    sketch->goal = (Place){sketch->rows - 1, sketch->cols - 1};
    int field = 0;
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            field += place_distance(at, sketch->goal) > sketch->k + 1;
    if (field < SMALLEST_FIELD) return false;

    sketch_noise(sketch, TREE_PERCENT);
    sketch_bury_goal(sketch, sketch->k + 1);
    do sketch->start = sketch_any_place(sketch);
    while (place_distance(sketch->start, sketch->goal) <= sketch->k + 1);
    for (Heading way = UP; way < HEADINGS; way++) { /* the start must not be shut in */
        const Place beside = place_ahead(sketch->start, way);
        if (sketch_holds(sketch, beside) && place_distance(beside, sketch->goal) > sketch->k + 1)
            *sketch_at(sketch, beside) = false;
    }
    sketch_flip_at_random(sketch);
    return true;
}

/* At contest size, grids that need 100 commands are so rare that simulated annealing on the answer
 * takes millions of steps to find one. These came from such runs. None was found for k above 3. */
enum { SIDE = 10 };
static const struct {
    int k;
    const char *rows;
} labyrinths[] = {
    {0, "TTGXTGGGGT TGGTGGTTGG GGTGGTGYTG GTGGTGGTGG GGGTGGTGGT "
        "GTTGGTTGTG TTGGTGTGGT GGGTGGGTGG GTTGGTGGTG GGGGTGTGGG"},
    {1, "TGYTTGGGGG TGTTGGTTTG GTTGGTGGGG GTGGTGGTTT GGGTGGTGGG "
        "TTTGGTGGTG GGGGTGGTGG GTGTGGTGGT GGTGGTGGTX TGGGTTGGGG"},
    {2, "GGGTTGGGTT GTGGTGTTTY GGTGTGGTTT TGTGGTGGTT TGGTGGTGGT "
        "XTGGTGGTGG GGTGGTGGTG TGGTGGTGTG GTGGTGTGTG GGTGGGTGGG"},
    {2, "YTTGGGTGGG TTGGTGTGTG GGGTGGTGTG GTTGGTGGTG TTGGTGGTGG "
        "TGGTGGTGGT GGTGGTGGTT GTGGTGGTTX GGTGTGTGTG TGGGTGGGTT"},
    {2, "XTTGGGTGGG TTGGTGTGTG GGGTGGTGTG TGTGGTGGTG TTGGTGGTGG "
        "TGGTGGTGGT GGTGGTGGTT GGTGTGGTTY GTGGTGTGGT GGGTGGGGTT"},
    {2, "GGGTGGGTTX GTGTGTGGTT GTGTGGTGGG GTGGTGGTTT GGTGGTGGTG "
        "TGGTGGTGGT TTGGTGGTGG YTTGGTGTTG TGGTGTGGTG GTGGGTTGGG"},
    {2, "GGGTGGGTTY GTGTGTGGTT GTGTGGTGGG GTGGTGGTTG GGTGGTGGTT "
        "TGGTGGTGGT TTGGTGGTGG XTTGGTGTGG GGTTGTGGTG TTGGGTTGGG"},
    {3, "GGGGGTTTTX GTTTGGTTTT GGGGTGGTTT TTTGGTGGTT GGGTGGTGGG "
        "GTGGTGGTTT GGTGGTGGGT TGGTGGTTGG GTGGTGGGTG TGTGYTGGGG"},
    {3, "TGGGTGTTTY GGTGTGTTTT GTGGTGGTTT GGTGGTGGTT TGGTGGTGGT "
        "XTGGTGGTGG GGTGGTGGTG TGGTGGTGTG GTGGTGTGTG GGTGGGTGGG"},
};

/* Trees round a labyrinth open no shortcut: see the overhang in tiles.c. */
static bool draw_labyrinth(Sketch *sketch) {
    int choices[COUNT_OF(labyrinths)], count = 0;
    for (int i = 0; i < COUNT_OF(labyrinths); i++)
        if (labyrinths[i].k == sketch->k) choices[count++] = i;
    if (!count || sketch->rows < SIDE || sketch->cols < SIDE) return false;

    const char *rows = labyrinths[choices[random_below(sketch->random, count)]].rows;
    const bool transposes = random_below(sketch->random, 2);
    memset(sketch->blocked, true, (size_t)sketch_cells(sketch));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Place at = transposes ? (Place){i % SIDE, i / SIDE} : (Place){i / SIDE, i % SIDE};
        const char cell = rows[i + i / SIDE];
        *sketch_at(sketch, at) = cell == 'T';
        if (cell == 'X') sketch->start = at;
        if (cell == 'Y') sketch->goal = at;
    }
    return true;
}

/* Diagonal hedges with a gap at alternate ends make one corridor that turns at every cell. The wood
 * round the goal takes all the cuts, so none is left for a hedge. */
static void draw_switchbacks(Sketch *sketch) {
    const int first_hedge = random_between(sketch->random, 2, 4);
    sketch->start = (Place){0, 0};
    sketch->goal = (Place){sketch->rows - 1, sketch->cols - 1};
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++) {
        for (at.col = 0; at.col < sketch->cols; at.col++) {
            const int past_first = at.row + at.col - first_hedge;
            const bool is_gap = past_first / 3 % 2 ? at.row == 0 || at.col == sketch->cols - 1
                                                   : at.col == 0 || at.row == sketch->rows - 1;
            *sketch_at(sketch, at) = past_first >= 0 && past_first % 3 == 0 && !is_gap;
        }
    }
    sketch_bury_goal(sketch, sketch->k);
}

void tree_sketch_long(Sketch *sketch) {
    enum { ROOM_FOR_SWITCHBACKS = 130 };
    if (sketch_cells(sketch) >= ROOM_FOR_SWITCHBACKS || !draw_labyrinth(sketch))
        draw_switchbacks(sketch);
    sketch_flip_at_random(sketch);
}
