/* The mistakes that solutions to laser are known to make. */
#include "core/laser/laser.h"
#include "core/puzzle/puzzle.h"

static const Move laser_beam[] = {
    {STRAIGHT_ON, true, 0}, {TO_THE_LEFT, true, 1}, {TO_THE_RIGHT, true, 1}, {0}};
static const Move laser_any_turn[] = {
    {STRAIGHT_ON, true, 0}, {TO_THE_LEFT, true, 1}, {TO_THE_RIGHT, true, 1}, {ABOUT, true, 1}, {0}};

/* A step outweighs all the turns that a path can have. */
enum { STEP = MAX_PLAIN_STATES };
static const Move steps_first[] = {
    {STRAIGHT_ON, true, STEP}, {TO_THE_LEFT, true, STEP + 1}, {TO_THE_RIGHT, true, STEP + 1}, {0}};

/* As a byte holds the answer, if its values start at `lowest`. */
static int64_t in_a_byte(Work *work, const Problem *problem, int64_t lowest) {
    enum { VALUES = 256 };
    const int64_t answer = problem_solve(work, problem);
    return answer == UNREACHABLE ? answer : (answer - lowest) % VALUES + lowest;
}

static int64_t at_most(Work *work, const Problem *problem, int64_t infinity) {
    return smaller(problem_solve(work, problem), infinity);
}

static bool within_square(const Grid *grid, Place at) {
    return grid_holds(grid, (Place){at.col, at.row});
}

const Mistake laser_mistakes[] = {
    {"one_visit_per_cell",
     OF_PRUNING,
     "Each cell is visited once, so a beam that comes later in a more useful direction is dropped.",
     {{laser_beam, ANY_HEADING, .ignores_heading = true, .expands_once = true},
      {laser_beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .ignores_heading = true,
       .expands_once = true},
      {laser_beam, ANY_HEADING, HEAP_OF_TUPLES, .ignores_heading = true, .expands_once = true},
      {laser_beam, ANY_HEADING, FREE_MOVES_FIRST, .ignores_heading = true, .expands_once = true},
      {laser_beam, ANY_HEADING, HEAP_OF_COSTS, .ignores_heading = true, .expands_once = true},
      {laser_beam, ANY_HEADING, .ignores_heading = true, .queues_once = true},
      {laser_beam, ANY_HEADING, FREE_MOVES_FIRST, .ignores_heading = true, .queues_once = true},
      {laser_beam, ANY_HEADING, OLDEST_FIRST, .ignores_heading = true, .queues_once = true}}},
    {"strictly_better_only",
     OF_PRUNING,
     "A cell is entered again only with fewer mirrors, though as many mirrors in another direction "
     "can save one later.",
     {{laser_beam, ANY_HEADING, OLDEST_FIRST, .ignores_heading = true},
      {laser_beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .ignores_heading = true},
      {laser_beam, ANY_HEADING, HEAP_OF_TUPLES, .ignores_heading = true},
      {laser_beam, ANY_HEADING, HEAP_OF_COSTS, .ignores_heading = true}}},
    {"counts_segments",
     OF_RULES,
     "The straight stretches of the beam are counted, and there is one more of those than of "
     "mirrors.",
     {{laser_beam, ANY_HEADING, .first_cost = 1}},
     .tells_answer = true},
    {"fixed_first_direction",
     OF_RULES,
     "The beam starts one way, such as to the right, and pays a mirror to go any other, though its "
     "first direction is free.",
     {{laser_any_turn, 1 << RIGHT},
      {laser_any_turn, 1 << UP},
      {laser_any_turn, 1 << DOWN},
      {laser_any_turn, 1 << LEFT},
      {laser_any_turn, 1 << RIGHT, .goes_backward = true},
      {laser_any_turn, 1 << UP, .goes_backward = true}}},
    {"shortest_path_turns",
     OF_PRUNING,
     SHORTEST_PATH_TURNS,
     {{steps_first, ANY_HEADING, OLDEST_FIRST, .tie_break = STEP},
      {laser_beam, ANY_HEADING, OLDEST_FIRST, .stops_at_first_sight = true}}},
    {"closes_when_popped",
     OF_PRUNING,
     "A cell is closed once any beam has left it, so a beam that is still on its way there with as "
     "few mirrors is lost.",
     {{laser_beam, ANY_HEADING, HEAP_OF_COSTS, .goes_backward = true, .closes_cells = true},
      {laser_beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .closes_cells = true},
      {laser_beam, ANY_HEADING, CHEAPEST_FIRST, .closes_cells = true},
      {laser_beam, ANY_HEADING, HEAP_OF_TUPLES, .closes_cells = true},
      {laser_beam, ANY_HEADING, FREE_MOVES_FIRST, .closes_cells = true},
      {laser_beam, ANY_HEADING, OLDEST_FIRST, .closes_cells = true}}},
    {"stops_at_first_sight",
     OF_PRUNING,
     STOPS_AT_FIRST_SIGHT,
     {{laser_beam, ANY_HEADING, .sets_out_straight = true, .stops_at_first_sight = true},
      {laser_beam, ANY_HEADING, CHEAPEST_THEN_NEWEST, .stops_at_first_sight = true},
      {laser_beam, ANY_HEADING, HEAP_OF_TUPLES, .stops_at_first_sight = true},
      {laser_beam, ANY_HEADING, HEAP_OF_COSTS, .stops_at_first_sight = true}}},
    {"swaps_width_and_height",
     OF_RULES,
     "Rows are tested against W and columns against H, so the search keeps to the square at the "
     "top left.",
     {{laser_beam, ANY_HEADING, .is_in_bounds = within_square}},
     .needs = "a grid that is not square"},
    {"costs_in_8_bits", OF_RULES,
     "Mirrors are counted in a byte, but a winding corridor can need thousands.",
     .slips = {{in_a_byte, 0}, {in_a_byte, INT8_MIN}}, .least_answer = 256},
    {"small_infinity", OF_RULES,
     "The table of costs starts at a round number such as 1000, but a winding corridor can need "
     "more mirrors.",
     .slips = {{at_most, 1000}, {at_most, 100}, {at_most, 200}, {at_most, 999}, {at_most, 5000}},
     .least_answer = 1001},
    {"requeues_equal_arrivals",
     OF_PRUNING,
     "A beam with as few mirrors as the cell's best is queued again, whatever its direction. The "
     "answers "
     "are right, but the queue can double at every fork.",
     {{laser_beam, ANY_HEADING, OLDEST_FIRST_MERGING, .ignores_heading = true,
       .queues_ties = true}},
     .draw = laser_sketch_slow},
    {0},
};

/* Frozen. */
const char *const laser_trap_mistakes[] = {
    "one_visit_per_cell",    "strictly_better_only", "counts_segments",
    "fixed_first_direction", "shortest_path_turns",  NULL,
};
