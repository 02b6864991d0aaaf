#include "core/generate/generate.h"
#include "core/judge/reruns.h"

/* The `nth` piece of that size, if `total` things are cut up. */
static Range piece(int nth, int size, int total) {
    return (Range){nth * size, (int)smaller(size, total - nth * size)};
}

/* Each piece of rows, and then each piece of columns. */
static void add_drops(const Sketch *sketch, int size, Reductions *reductions) {
    for (int nth = 0; size < sketch->rows && nth < divide_up(sketch->rows, size); nth++)
        ARRAY_ADD(reductions, (Reduction){.rows = piece(nth, size, sketch->rows)});
    for (int nth = 0; size < sketch->cols && nth < divide_up(sketch->cols, size); nth++)
        ARRAY_ADD(reductions, (Reduction){.cols = piece(nth, size, sketch->cols)});
}

/* Each piece of rows, together with as many columns. Wide pieces start only at even columns, which
 * keeps the list short. */
static void add_square_drops(const Sketch *sketch, int size, Reductions *reductions) {
    const int stride = size == 1 ? 1 : 2;
    for (int nth = 0; size < sketch->rows && nth < divide_up(sketch->rows, size); nth++) {
        const Range rows = piece(nth, size, sketch->rows);
        for (int col = 0; col + rows.count <= sketch->cols; col += stride)
            ARRAY_ADD(reductions, (Reduction){rows, {col, rows.count}});
    }
}

static bool is_blocked(const Sketch *sketch, Place at) {
    return *sketch_at(sketch, at) && !place_equals(at, sketch->start) &&
           !place_equals(at, sketch->goal);
}

static int count_blocked(const Sketch *sketch) {
    int count = 0;
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++) count += is_blocked(sketch, at);
    return count;
}

/* Halves, then quarters and so on, so that a large grid shrinks in few runs. */
bool reductions_list(const Sketch *sketch, Reductions *reductions) {
    reductions->count = 0;
    for (int size = (int)larger(sketch->rows, sketch->cols) / 2; size > 0;
         size = size == 3 ? 2 : size / 2) {
        if (puzzle_is_square(sketch->puzzle))
            add_square_drops(sketch, size, reductions);
        else
            add_drops(sketch, size, reductions);
    }

    for (int fewer = sketch->k; fewer > 0; fewer--)
        ARRAY_ADD(reductions, (Reduction){.fewer_cuts = fewer});

    const int blocked = count_blocked(sketch);
    for (int size = blocked; size > 0; size /= 2)
        for (int nth = 0; nth < divide_up(blocked, size); nth++)
            ARRAY_ADD(reductions, (Reduction){.blocked = piece(nth, size, blocked)});
    return work_ok(reductions->work);
}

static bool is_within(int number, Range range) {
    return number >= range.first && number < range.first + range.count;
}

/* Where a row or a column goes. One that is dropped goes to its nearest neighbour, of `left` in
 * all. */
static int moved(int number, Range dropped, int left) {
    if (number < dropped.first) return number;
    return (int)smaller(larger(dropped.first, number - dropped.count), left - 1);
}

static Place moved_place(Place place, Reduction reduction, const Sketch *to) {
    return (Place){moved(place.row, reduction.rows, to->rows),
                   moved(place.col, reduction.cols, to->cols)};
}

static bool is_allowed(const Sketch *sketch) {
    const Contest *contest = &sketch->puzzle->contest;
    return smaller(sketch->rows, sketch->cols) >= contest->least_side &&
           !place_equals(sketch->start, sketch->goal) &&
           (!contest->is_always_solvable || sketch_answer(sketch) != UNREACHABLE);
}

bool reduction_apply(const Sketch *from, Reduction reduction, Sketch *to) {
    *to = *from;
    to->rows -= reduction.rows.count;
    to->cols -= reduction.cols.count;
    to->k -= reduction.fewer_cuts;
    if (!sketch_allocate(to)) return false;

    int blocked = 0;
    for (Place at = {0, 0}; at.row < from->rows; at.row++) {
        for (at.col = 0; at.col < from->cols; at.col++) {
            if (!is_blocked(from, at) || is_within(at.row, reduction.rows) ||
                is_within(at.col, reduction.cols))
                continue;
            *sketch_at(to, moved_place(at, reduction, to)) =
                !is_within(blocked++, reduction.blocked);
        }
    }
    to->start = moved_place(from->start, reduction, to);
    to->goal = moved_place(from->goal, reduction, to);
    return is_allowed(to);
}

/* Picks a mistake, and then one of its variants by reservoir sampling. */
static Variant any_variant(const Puzzle *puzzle, Random *random) {
    int mistakes = 0;
    while (puzzle->mistakes[mistakes].name) mistakes++;

    Variant variant = {&puzzle->mistakes[random_below(random, mistakes)]}, picked = variant;
    for (int seen = 2; variant_next(&variant); seen++)
        if (random_below(random, seen) == 0) picked = variant;
    return picked;
}

static bool draw_tiny(const Sketch *bound, Sketch *sketch) {
    enum { LARGEST_SIDE = 5, MOST_K = 3 };
    const Puzzle *puzzle = bound->puzzle;
    Random *random = bound->random;
    sketch->rows = random_between(random, puzzle->contest.least_side, LARGEST_SIDE);
    sketch->cols = puzzle_is_square(puzzle)
                       ? sketch->rows
                       : random_between(random, puzzle->contest.least_side, LARGEST_SIDE);
    sketch->k = random_between(random, 0, (int)smaller(MOST_K, puzzle->contest.most_k));
    if (sketch_cells(sketch) < 2 || sketch_cells(sketch) >= sketch_cells(bound)) return false;

    terrain_open(sketch);
    sketch_noise(sketch, random_between(random, 10, puzzle_takes_k(puzzle) ? 70 : 35));
    return is_allowed(sketch);
}

static bool is_smaller(const Sketch *a, const Sketch *b) {
    if (sketch_cells(a) != sketch_cells(b)) return sketch_cells(a) < sketch_cells(b);
    return a->k != b->k ? a->k < b->k : count_blocked(a) < count_blocked(b);
}

/* Not qsort, which puts ties in another order in each C library. */
static void insert_by_size(Sketch *grids, int count, Sketch sketch) {
    int at = count;
    for (; at > 0 && is_smaller(&sketch, &grids[at - 1]); at--) grids[at] = grids[at - 1];
    grids[at] = sketch;
}

int draw_tiny_grids(const Sketch *bound, int count, Sketch *grids) {
    enum { DRAWS_IN_ALL = 20000 };
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        /* It has the cells of the bound, which is room enough. */
        Sketch sketch = *bound;
        if (!sketch_allocate(&sketch)) return 0;

        const Variant variant = any_variant(bound->puzzle, bound->random);
        bool is_drawn = false;
        for (int tries = DRAWS_IN_ALL / count;
             tries > 0 && !(is_drawn && sketch_exposes(&sketch, variant)); tries--)
            is_drawn = draw_tiny(bound, &sketch);
        if (is_drawn) insert_by_size(grids, drawn++, sketch);
    }
    return drawn;
}
