/* The mistakes that solutions to tree_cut are known to make. */
#include "tree_cut/tree_cut.h"

/* Right either way: a command at a time, or a turn and a step as one move. */
static const Move commands[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 1}, {TO_THE_RIGHT, false, 1}, {0}};
static const Move turn_and_go[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_RIGHT, true, 2}, {ABOUT, true, 3}, {TO_THE_LEFT, true, 2}, {0}};

static const Move turn_for_free[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 0}, {TO_THE_RIGHT, false, 0}, {0}};
static const Move any_turn_costs_1[] = {{STRAIGHT_ON, true, 1},
                                        {TO_THE_LEFT, false, 1},
                                        {TO_THE_RIGHT, false, 1},
                                        {ABOUT, false, 1},
                                        {0}};

const Mistake tree_mistakes[] = {
    {"visited_ignores_cuts",
     "The visited set leaves out the cuts, so an early arrival that has spent one shuts out a "
     "later one that has saved it.",
     {{commands, 1 << UP, .ignores_cuts = true},
      {turn_and_go, 1 << UP, .ignores_cuts = true},
      {turn_and_go, 1 << UP, HEAP_OF_TUPLES, .ignores_cuts = true},
      {turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_cuts = true},
      {turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_cuts = true, .ignores_heading = true}},
     .least_k = 1},
    {"visited_on_push",
     "Moves cost 1, 2 or 3, yet a state counts as visited once it is queued, so a cheaper way to "
     "it that turns up later is lost.",
     {{turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true},
      {turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true, .stops_at_first_sight = true},
      {turn_and_go, 1 << UP, OLDEST_FIRST, .queues_once = true, .ignores_heading = true},
      {turn_and_go, 1 << UP, .queues_once = true, .ignores_heading = true}}},
    {"one_cost_per_cell",
     "Costs are stored per cell while the heading travels in the queue, so one route's cost is "
     "paired with another's heading.",
     {{turn_and_go, 1 << UP, OLDEST_FIRST, .ignores_heading = true, .reads_cost_in_table = true}}},
    {"cheap_about_turn",
     "Any change of heading costs one command, though turning about takes two.",
     {{any_turn_costs_1, 1 << UP}}},
    {"no_cut_behind",
     "The case that turns about has no branch for a tree, so the tree behind the start is never "
     "cut first.",
     {{turn_and_go, 1 << UP, .about_turn_never_cuts = true}},
     .least_k = 1},
    {"one_cut_too_many",
     "The test of the cuts is off by one, and lets k + 1 trees fall.",
     {{commands, 1 << UP, .extra_cuts = 1}}},
    {"one_cut_too_few",
     "The test of the cuts is off by one, and lets only k - 1 trees fall.",
     {{commands, 1 << UP, .extra_cuts = -1}},
     .least_k = 1},
    {"start_row_as_column",
     "The start's row is also used as its column, which goes unnoticed while X is on the diagonal.",
     {{commands, 1 << UP, .starts_on_diagonal = true}}},
    {"infinity_is_100",
     "The table of costs starts at 100, but a winding route can need more commands than the grid "
     "has cells.",
     {{commands, 1 << UP, .infinity = 100}}},
    {"wrong_start_heading",
     "The car starts facing the first entry of a table of directions, such as right, and not up.",
     {{commands, 1 << RIGHT}, {commands, 1 << DOWN}, {commands, 1 << LEFT}}},
    {"free_start_heading",
     "The car starts in whichever heading suits it, so its first turn is never paid for.",
     {{commands, ANY_HEADING}}},
    {"free_turns",
     "Only the steps are counted, though each turn is a command too.",
     {{turn_for_free, 1 << UP}}},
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
