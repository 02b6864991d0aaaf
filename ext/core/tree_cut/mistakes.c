/* The mistakes that solutions to tree_cut are known to make. */
#include "core/generate/generate.h"
#include "core/puzzle/puzzle.h"
#include "core/tree_cut/tree_cut.h"

/* Right either way: a command at a time, or a turn and a step as one move. */
static const Move tree_commands[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 1}, {TO_THE_RIGHT, false, 1}, {0}};
static const Move tree_turn_and_go[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_RIGHT, true, 2}, {ABOUT, true, 3}, {TO_THE_LEFT, true, 2}, {0}};

static const Move turn_for_free[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 0}, {TO_THE_RIGHT, false, 0}, {0}};
static const Move any_turn_costs_1[] = {{STRAIGHT_ON, true, 1},
                                        {TO_THE_LEFT, false, 1},
                                        {TO_THE_RIGHT, false, 1},
                                        {ABOUT, false, 1},
                                        {0}};

/* A step outweighs all the commands that a route can have. */
enum { STEP = 4 * MAX_PLAIN_STATES };
static const Move steps_first[] = {{STRAIGHT_ON, true, STEP + 1},
                                   {TO_THE_RIGHT, true, STEP + 2},
                                   {ABOUT, true, STEP + 3},
                                   {TO_THE_LEFT, true, STEP + 2},
                                   {0}};

static int64_t answer_with(Work *work, const Problem *problem, int64_t k) {
    Problem changed = *problem;
    changed.k = k;
    return problem_solve(work, &changed);
}

static int64_t when_unreachable(Work *work, const Problem *problem, int64_t printed) {
    const int64_t answer = problem_solve(work, problem);
    return answer == UNREACHABLE ? printed : answer;
}

static int64_t when_trees_are_too_few(Work *work, const Problem *problem, int64_t printed) {
    return grid_count_blocked(&problem->grid) < problem->k ? printed : problem_solve(work, problem);
}

static int64_t when_k_is_0(Work *work, const Problem *problem, int64_t printed) {
    return problem->k == 0 ? printed : problem_solve(work, problem);
}

static int64_t takes_0_for(Work *work, const Problem *problem, int64_t k) {
    return answer_with(work, problem, problem->k == 0 ? k : problem->k);
}

static int64_t cuts_at_most(Work *work, const Problem *problem, int64_t k) {
    return answer_with(work, problem, smaller(problem->k, k));
}

static Place row_for_column(Place at) { return (Place){at.row, at.row}; }

static bool draw_out_of_reach(Sketch *sketch) {
    if (sketch_span(sketch) < sketch->k + 2) return false;
    terrain_divided(sketch);
    return true;
}

static bool draw_one_tree_too_few(Sketch *sketch) {
    terrain_open(sketch);
    sketch_scatter(sketch, sketch->k - 1);
    return true;
}

const Mistake tree_mistakes[] = {
    {"visited_ignores_cuts",
     OF_PRUNING,
     "The visited set leaves out the cuts, so an early arrival that has spent one shuts out a "
     "later one that has saved it.",
     {{tree_commands, 1 << UP, .ignores_cuts = true},
      {tree_turn_and_go, 1 << UP, .ignores_cuts = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_TUPLES, .ignores_cuts = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_COSTS, .ignores_cuts = true},
      {tree_turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_cuts = true},
      {tree_turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_cuts = true, .ignores_heading = true}},
     .least_k = 1},
    {"visited_on_push",
     OF_PRUNING,
     "Moves cost 1, 2 or 3, yet a state counts as visited once it is queued, so a cheaper way to "
     "it that turns up later is lost.",
     {{tree_turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true},
      {tree_turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true, .stops_at_first_sight = true},
      {tree_turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true, .ignores_heading = true},
      {tree_turn_and_go, 1 << UP, .queues_once = true, .ignores_heading = true}}},
    {"one_cost_per_cell",
     OF_PRUNING,
     "Costs are stored per cell while the heading travels in the queue, so one route's cost is "
     "paired with another's heading.",
     {{tree_turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_heading = true,
       .reads_cost_in_table = true}}},
    {"cheap_about_turn",
     OF_RULES,
     "Any change of heading costs one command, though turning about takes two.",
     {{any_turn_costs_1, 1 << UP}}},
    {"no_cut_behind",
     OF_RULES,
     "The case that turns about has no branch for a tree, so the tree behind the start is never "
     "cut first.",
     {{tree_turn_and_go, 1 << UP, .about_turn_never_cuts = true}},
     .least_k = 1},
    {"one_cut_too_many",
     OF_RULES,
     "The test of the cuts is off by one, and lets k + 1 trees fall.",
     {{tree_commands, 1 << UP, .extra_cuts = 1}}},
    {"one_cut_too_few",
     OF_RULES,
     "The test of the cuts is off by one, and lets only k - 1 trees fall.",
     {{tree_commands, 1 << UP, .extra_cuts = -1}},
     .least_k = 1},
    {"start_row_as_column",
     OF_RULES,
     "The start's row is also used as its column, which goes unnoticed while X is on the diagonal.",
     {{tree_commands, 1 << UP, .start_read_as = row_for_column}}},
    {"infinity_is_100",
     OF_RULES,
     "The table of costs starts at 100, but a winding route can need more commands than the grid "
     "has cells.",
     {{tree_commands, 1 << UP, .infinity = 100}},
     .least_answer = 100},
    {"wrong_start_heading",
     OF_RULES,
     "The car starts facing the first entry of a table of directions, such as right, and not up.",
     {{tree_commands, 1 << RIGHT}, {tree_commands, 1 << DOWN}, {tree_commands, 1 << LEFT}}},
    {"free_start_heading",
     OF_RULES,
     "The car starts in whichever heading suits it, so its first turn is never paid for.",
     {{tree_commands, ANY_HEADING}}},
    {"free_turns",
     OF_RULES,
     "Only the steps are counted, though each turn is a command too.",
     {{turn_for_free, 1 << UP}}},
    {"stops_at_first_sight",
     OF_PRUNING,
     STOPS_AT_FIRST_SIGHT,
     {{tree_turn_and_go, 1 << UP, .stops_at_first_sight = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_COSTS, .stops_at_first_sight = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_TUPLES, .stops_at_first_sight = true},
      {tree_turn_and_go, 1 << UP, OLDEST_FIRST, .stops_at_first_sight = true}}},
    {"shortest_path_turns",
     OF_PRUNING,
     SHORTEST_PATH_TURNS,
     {{steps_first, 1 << UP, OLDEST_FIRST, .tie_break = STEP}}},
    {"keeps_two_minima",
     OF_PRUNING,
     "The least cost and the fewest cuts are stored apart, so an arrival is dropped for a pair "
     "that no one route has.",
     {{tree_turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_cuts = true, .keeps_two_minima = true},
      {tree_turn_and_go, 1 << UP, .ignores_heading = true, .ignores_cuts = true,
       .keeps_two_minima = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_TUPLES, .ignores_heading = true, .ignores_cuts = true,
       .keeps_two_minima = true},
      {tree_turn_and_go, 1 << UP, HEAP_OF_COSTS, .ignores_heading = true, .ignores_cuts = true,
       .keeps_two_minima = true}},
     .least_k = 1},
    {"zero_when_unreachable", OF_RULES,
     "When Y is out of reach the answer stays at 0, but it must be -1.",
     .slips = {{when_unreachable, 0}}, .draw = draw_out_of_reach, .tells_answer = true},
    {"infinity_when_unreachable", OF_RULES,
     "When Y is out of reach the answer stays at infinity, but it must be -1.",
     .slips = {{when_unreachable, ANY_INFINITY}}, .draw = draw_out_of_reach, .tells_answer = true},
    {"cuts_exactly_k", OF_RULES,
     "Each choice of exactly k trees is tried, so with fewer trees than that nothing is tried.",
     .slips = {{when_trees_are_too_few, UNREACHABLE}, {when_trees_are_too_few, ANY_INFINITY}},
     .least_k = 1, .draw = draw_one_tree_too_few},
    {"mishandles_k_0", OF_RULES,
     "The search takes it that there is a cut to spend, so with k = 0 it finds no route, or lets "
     "trees fall.",
     .slips = {{when_k_is_0, UNREACHABLE}, {takes_0_for, 1}, {takes_0_for, MAX_CELLS}},
     .needs = "k = 0"},
    {"mishandles_k_5", OF_RULES,
     "The table has five levels, for 0 to 4 cuts, so a fifth tree never falls.",
     .slips = {{cuts_at_most, 4}}, .least_k = 5},
    {0},
};

/* Frozen. A seed takes every tenth of these, so the first two go with the last two. */
const char *const tree_trap_mistakes[] = {
    "visited_ignores_cuts",
    "visited_on_push",
    "one_cost_per_cell",
    "cheap_about_turn",
    "no_cut_behind",
    "one_cut_too_many",
    "one_cut_too_few",
    "start_row_as_column",
    "infinity_is_100",
    "wrong_start_heading",
    "free_start_heading",
    "free_turns",
    NULL,
};
