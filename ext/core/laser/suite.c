/* The tests of puzzle_suite for laser. A file holds one case, so each test has one thing to show.
 */
#include "core/generate/suite.h"

#include "core/generate/generate.h"
#include "core/laser/laser.h"

enum { SIDE = 100 };

static void add_text(Suite *suite, const char *purpose, const char *grid) {
    suite_begin_test(suite, purpose);
    suite_add_text(suite, grid, 0);
}

static void add_sketch(Suite *suite, const char *purpose, const Sketch *sketch) {
    suite_begin_test(suite, purpose);
    suite_add(suite, sketch);
}

static void add_drawn(Suite *suite, const char *purpose, int rows, int cols,
                      void (*draw)(Sketch *)) {
    suite_begin_test(suite, purpose);
    suite_add_drawn(suite, rows, cols, 0, draw);
}

static Place shifted(Place place, Place by) {
    return (Place){place.row + by.row, place.col + by.col};
}

/* Adds a wall on one side, and noise behind it. No search gets there, so the grid shows what it
 * did, but its text is not known to whoever lacks the seed. */
static bool pad(Suite *suite, Sketch *sketch, Heading side) {
    enum { LEAST_CELLS = 24 };
    const bool adds_rows = side == UP || side == DOWN;
    const int lines = 2 + LEAST_CELLS / (adds_rows ? sketch->cols : sketch->rows);
    const Place shift = {side == UP ? lines : 0, side == LEFT ? lines : 0};
    Sketch padded;
    if (!suite_sketch(suite, sketch->rows + adds_rows * lines, sketch->cols + !adds_rows * lines, 0,
                      &padded))
        return false;

    padded.random = &suite->padding;
    sketch_noise(&padded, 50);
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            *sketch_at(&padded, place_ahead(shifted(at, shift), side)) = true;
    for (Place at = {0, 0}; at.row < sketch->rows; at.row++)
        for (at.col = 0; at.col < sketch->cols; at.col++)
            *sketch_at(&padded, shifted(at, shift)) = *sketch_at(sketch, at);

    padded.start = shifted(sketch->start, shift);
    padded.goal = shifted(sketch->goal, shift);
    *sketch = padded;
    return true;
}

static void add_padded(Suite *suite, const char *purpose, const char *grid, Heading side) {
    Sketch sketch;
    if (suite_sketch_text(suite, grid, 0, &sketch) && pad(suite, &sketch, side))
        add_sketch(suite, purpose, &sketch);
}

static void add_smallest(Suite *suite) {
    add_text(suite, "the two C side by side", "CC");
    add_text(suite, "one C above the other", "C/C");
    add_text(suite, "the two C corner to corner", "*C./C*./...");

    /* Whichever C a program starts from, it must set out in each direction once. Each way runs
     * along another edge. */
    add_padded(suite, "the beam must set out upward", ".../C*C", DOWN);
    add_padded(suite, "the beam must set out downward", "C*C/...", UP);
    add_padded(suite, "the beam must set out to the left", ".C/.*/.C", RIGHT);
    add_padded(suite, "the beam must set out to the right", "C./*./C.", LEFT);
}

/* Ties decide whether most bugs show. A grid that shows one to some programs shows it to nearly all
 * in one of its eight symmetries. Eight grids that are picked one by one do not. */
static void add_in_each_symmetry(Suite *suite, const char *purpose, Sketch *sketch) {
    for (int turns = 0; turns < 4; turns++) {
        add_sketch(suite, purpose, sketch);
        sketch_flip(sketch, FLIP_LEFT_TO_RIGHT);
        add_sketch(suite, purpose, sketch);
        if (!sketch_transpose(sketch)) return;
    }
}

static void add_ties(Suite *suite) {
    static const Hunt hunt = {terrain_wilds, .draws = 500, .changes = 2500,
                              .spares_slow_programs = true};
    Sketch sketch;
    if (!suite_sketch(suite, 6, 6, 0, &sketch)) return;
    hunt_for_mistake(suite, &sketch, hunt, "closes_when_popped");
    add_in_each_symmetry(suite, "two equal ways to one cell", &sketch);

    /* Here the beam that matters can be the third to reach a cell, or follow a dearer one. Such
     * grids are too rare to hunt for now. This came from a long hill climb against the programs in
     * tests/core/pool. */
    static const char crowded[] = ".*....C. "
                                  "........ "
                                  ".*.*..** "
                                  ".*...... "
                                  "..*.**.. "
                                  "........ "
                                  "*.....*. "
                                  "**...... "
                                  "*.**.C.*";
    if (suite_sketch_text(suite, crowded, 0, &sketch) && pad(suite, &sketch, DOWN))
        add_in_each_symmetry(suite, "many ways to one cell", &sketch);
}

static void add_hunted(Suite *suite, const char *purpose, int side, const char *mistake) {
    static const Hunt hunt = {terrain_wilds, .draws = 200, .changes = 600,
                              .spares_slow_programs = true};
    Sketch sketch;
    if (!suite_sketch(suite, side, side, 0, &sketch)) return;
    hunt_for_mistake(suite, &sketch, hunt, mistake);
    add_sketch(suite, purpose, &sketch);
}

static void add_detours(Suite *suite) {
    /* The stairs need seven mirrors, and the way round five. The two join before either C. */
    static const char stairs[] = ".....* "
                                 ".***.C "
                                 ".**..* "
                                 ".*..** "
                                 "...*** "
                                 "*C****";
    const char *longer = "a longer way with fewer mirrors";
    add_padded(suite, longer, stairs, RIGHT);
    add_hunted(suite, longer, 9, "shortest_path_turns");
    for (int side = 6; side <= 7; side++)
        add_hunted(suite, "a better way into C that is found later", side, "stops_at_first_sight");
}

/* Each order of the directions fails one of the two. */
static void add_overtaking(Suite *suite) {
    const char *purpose = "a cell's cost falls while a beam waits there";
    add_padded(suite, purpose, "*..C/C..*", DOWN);
    add_padded(suite, purpose, "*C/../../C*", RIGHT);
}

/* Either C can be entered with nine mirrors, and from another side with ten. JavaScript's sort()
 * compares numbers as text, and so puts ten first. */
static void add_nine_and_ten(Suite *suite) {
    static const char stairs[] = "C.****** "
                                 "....**** "
                                 "***..*** "
                                 "****..** "
                                 "*****..* "
                                 "******.* "
                                 "******.. "
                                 "******.C";
    add_padded(suite, "costs of one digit and of two", stairs, DOWN);
}

/* No walls, and the ends in the top left and the bottom right. */
static void draw_corner_to_corner(Sketch *sketch) {
    sketch->goal = (Place){sketch->rows - 1, sketch->cols - 1};
}

static void draw_other_corners(Sketch *sketch) {
    draw_corner_to_corner(sketch);
    sketch_flip(sketch, FLIP_LEFT_TO_RIGHT);
}

/* Many beams overtake each other here, which fills a queue most. */
static void draw_few_walls(Sketch *sketch) {
    draw_corner_to_corner(sketch);
    do sketch_noise(sketch, 12);
    while (sketch_answer(sketch) == UNREACHABLE && work_ok(sketch->work));
    sketch_flip_at_random(sketch);
}

/* To any cell that is nearly as far, so that a grid with a few forms gets thousands. */
static void move_goal(Sketch *sketch) {
    enum { TRIES = 150 };
    const int64_t farthest = sketch_answer(sketch);
    for (int i = 0; i < TRIES; i++) {
        Sketch moved = *sketch;
        moved.goal = sketch_any_place(sketch);
        if (!*sketch_at(sketch, moved.goal) && !place_equals(moved.goal, sketch->start) &&
            sketch_answer(&moved) >= farthest - farthest / 20)
            sketch->goal = moved.goal;
    }
}

static void draw_diamonds(Sketch *sketch) {
    laser_sketch_slow(sketch);
    move_goal(sketch);
}

static void draw_switchbacks(Sketch *sketch) {
    laser_sketch_long(sketch);
    move_goal(sketch);
}

/* One row or one column, with noise up to the start. */
static void draw_line(Sketch *sketch) {
    const int start = random_between(sketch->random, SIDE / 4, SIDE / 2);
    sketch_noise(sketch, 50);
    memset(sketch->blocked + start, false, (size_t)(SIDE - start));
    draw_corner_to_corner(sketch);
    sketch->start = sketch->rows == 1 ? (Place){0, start} : (Place){start, 0};
}

static void add_lines(Suite *suite) {
    add_drawn(suite, "one row", 1, SIDE, draw_line);
    add_drawn(suite, "one column", SIDE, 1, draw_line);
}

static void add_largest(Suite *suite) {
    add_drawn(suite, "wide", 15, SIDE, terrain_maze);
    add_drawn(suite, "tall", SIDE, 15, terrain_maze);
    add_drawn(suite, "thousands of mirrors, 100 × 100", SIDE, SIDE, draw_switchbacks);
    add_drawn(suite, WORDS("a maze, 100 × 100"), SIDE, SIDE, terrain_maze);

    /* Before the open grids. A search that requeues may run out of time on those too, but only the
     * diamonds show that this is why. */
    add_drawn(suite, "a chain of diamonds, 100 × 100", SIDE, SIDE, draw_diamonds);
    add_drawn(suite, "no walls, 100 × 100", SIDE, SIDE, draw_corner_to_corner);
    add_drawn(suite, "no walls, 100 × 100", SIDE, SIDE, draw_other_corners);
    add_drawn(suite, "many walls, 100 × 100", SIDE, SIDE, terrain_noise);
    add_drawn(suite, "a few walls, 100 × 100", SIDE, SIDE, draw_few_walls);
}

void laser_plan_suite(Suite *suite) {
    add_smallest(suite);

    suite->group = TRAPS;
    add_ties(suite);
    add_detours(suite);
    add_overtaking(suite);
    add_lines(suite);
    suite_add_random(suite, 59, 2, 6);
    add_nine_and_ten(suite);

    suite->group = SPEED;
    add_largest(suite);
}
