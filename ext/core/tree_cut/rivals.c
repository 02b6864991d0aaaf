/* More ways in which solutions to tree_cut go wrong. They have no names. */
#include <stdlib.h>

#include "core/puzzle/misreadings.h"
#include "core/tree_cut/tree_cut.h"

static const Move only_right[] = {{STRAIGHT_ON, true, 1}, {TO_THE_RIGHT, false, 1}, {0}};
static const Move only_left[] = {{STRAIGHT_ON, true, 1}, {TO_THE_LEFT, false, 1}, {0}};
static const Move never_about[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_RIGHT, true, 2}, {TO_THE_LEFT, true, 2}, {0}};
static const Move reverses[] = {
    {STRAIGHT_ON, true, 1}, {TO_THE_RIGHT, true, 2}, {ABOUT, true, 1}, {TO_THE_LEFT, true, 2}, {0}};

/* From up to left is 3. */
static int64_t turns_by_difference(int from, int to, bool cuts) {
    (void)cuts;
    return 1 + abs(from - to);
}

static int64_t pays_for_cut(int from, int to, bool cuts) {
    return 1 + smaller(abs(from - to), HEADINGS - abs(from - to)) + cuts;
}

#define COMMANDS tree_commands, 1 << UP
#define STEPS tree_turn_and_go, 1 << UP

/* The same flaws with each usual queue. */
#define WITH_EACH_QUEUE(...)                                                                       \
    {STEPS, CHEAPEST_FIRST, __VA_ARGS__}, {STEPS, HEAP_OF_TUPLES, __VA_ARGS__},                    \
        {STEPS, HEAP_OF_COSTS, __VA_ARGS__}, {                                                     \
        STEPS, OLDEST_FIRST, __VA_ARGS__                                                           \
    }

const Mistake tree_rivals[] = {
    {NULL,
     OF_ORDER,
     "A state counts as visited once it is queued, though a heap may yet find a cheaper way to it.",
     {{STEPS, CHEAPEST_FIRST, .queues_once = true},
      {STEPS, HEAP_OF_TUPLES, .queues_once = true},
      {STEPS, HEAP_OF_COSTS, .queues_once = true}}},
    {NULL,
     OF_ORDER,
     STOPS_AT_FIRST_SIGHT,
     {{STEPS, OLDEST_FIRST, .stops_at_first_sight = true, .expands_stale = true},
      {STEPS, OLDEST_FIRST, .stops_at_first_sight = true, .reads_cost_in_table = true}}},
    {NULL,
     OF_ORDER,
     LOWERS_IN_PLACE,
     {{STEPS, OLDEST_FIRST, .lowers_in_place = true, .reads_cost_in_table = true}}},
    {NULL,
     OF_ORDER,
     LAST_ARRIVAL_WINS,
     {{STEPS, OLDEST_FIRST, .last_arrival_wins = true}, {COMMANDS, .last_arrival_wins = true}}},
    {NULL,
     OF_STATE,
     "The visited set is by cell alone, so an early arrival shuts out a later one that has saved a "
     "cut or faces a better way.",
     {WITH_EACH_QUEUE(.ignores_cuts = true, .ignores_heading = true, .queues_once = true),
      {STEPS, OLDEST_FIRST, .ignores_cuts = true, .ignores_heading = true, .queues_once = true,
       .stops_at_first_sight = true},
      {STEPS, HEAP_OF_TUPLES, .ignores_cuts = true, .ignores_heading = true},
      {STEPS, HEAP_OF_COSTS, .ignores_cuts = true, .ignores_heading = true},
      {STEPS, OLDEST_FIRST, .ignores_cuts = true, .ignores_heading = true,
       .reads_cost_in_table = true}}},
    {NULL,
     OF_RULES,
     "A turn has the wrong cost, or one kind of turn is missing.",
     {{STEPS, OLDEST_FIRST, .cost_of_step = turns_by_difference},
      {only_right, 1 << UP},
      {only_left, 1 << UP},
      {never_about, 1 << UP},
      {reverses, 1 << UP}}},
    {NULL,
     OF_RULES,
     "A cut is counted as a command, though it costs nothing.",
     {{STEPS, OLDEST_FIRST, .cost_of_step = pays_for_cut}}},
    {NULL,
     OF_RULES,
     "The count of commands is off by one.",
     {{COMMANDS, .first_cost = 1}, {COMMANDS, .first_cost = -1}}},
    {NULL,
     OF_RULES,
     "The limit on cuts is not k.",
     {{COMMANDS, .extra_cuts = 20}, {COMMANDS, .extra_cuts = -20}}},
    {NULL, OF_SHAPE, SHORT_BOUNDS, {WITH_EACH_SHORT_BOUND(COMMANDS)}},
    {NULL,
     OF_SHAPE,
     MISPLACED_END,
     {{COMMANDS, .start_read_as = column_for_row},
      {COMMANDS, .start_read_as = transposed},
      {COMMANDS, .goal_read_as = row_for_column},
      {COMMANDS, .goal_read_as = column_for_row},
      {COMMANDS, .goal_read_as = transposed}}},
    {NULL, OF_SHAPE, SMALL_LIMIT,
     .slips = {{fails_from_answer, 30}, {fails_from_answer, 50}, {fails_from_side, 10}}},
    {0},
};
