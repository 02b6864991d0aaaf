/* More ways in which solutions to laser go wrong. They have no names. */
#include "core/laser/laser.h"
#include "core/puzzle/misreadings.h"

/* What d % 2 makes of the directions "up, down, right, left", and of "up, down, left, right". */
static int up_with_right(int heading) { return heading / 2; }
static int up_with_left(int heading) { return (heading + 1) % HEADINGS / 2; }

static int64_t turns_up_with_right(int from, int to, bool cuts) {
    (void)cuts;
    return up_with_right(from) != up_with_right(to);
}

static int64_t turns_up_with_left(int from, int to, bool cuts) {
    (void)cuts;
    return up_with_left(from) != up_with_left(to);
}

static int64_t plus(Work *work, const Problem *problem, int64_t more) {
    return problem_solve(work, problem) + more;
}

static int64_t fails_at_answer(Work *work, const Problem *problem, int64_t value) {
    const int64_t answer = problem_solve(work, problem);
    return answer == value ? ANY_WRONG_ANSWER : answer;
}

#define BEAM laser_beam, ANY_HEADING

/* The same flaws with each usual queue. */
#define WITH_EACH_QUEUE(...)                                                                       \
    {BEAM, CHEAPEST_FIRST, __VA_ARGS__}, {BEAM, CHEAPEST_THEN_NEWEST, __VA_ARGS__},                \
        {BEAM, FREE_MOVES_FIRST, __VA_ARGS__}, {BEAM, HEAP_OF_TUPLES, __VA_ARGS__},                \
        {BEAM, HEAP_OF_COSTS, __VA_ARGS__}, {                                                      \
        BEAM, OLDEST_FIRST, __VA_ARGS__                                                            \
    }

const Mistake laser_rivals[] = {
    {NULL,
     OF_ORDER,
     "A cell and direction count as visited once they are queued, so a cheaper way to them that "
     "turns up later is lost.",
     {WITH_EACH_QUEUE(.queues_once = true)}},
    {NULL,
     OF_ORDER,
     STOPS_AT_FIRST_SIGHT,
     {{BEAM, FREE_MOVES_FIRST, .stops_at_first_sight = true},
      {BEAM, OLDEST_FIRST, .stops_at_first_sight = true, .reads_cost_in_table = true},
      {BEAM, OLDEST_FIRST, .queues_once = true, .stops_at_first_sight = true}}},
    {NULL,
     OF_ORDER,
     LOWERS_IN_PLACE,
     {{BEAM, OLDEST_FIRST, .lowers_in_place = true, .reads_cost_in_table = true}}},
    {NULL,
     OF_STATE,
     "The table of costs has no direction, and the beam also starts only one way.",
     {{laser_any_turn, 1 << UP, .ignores_heading = true},
      {laser_any_turn, 1 << RIGHT, .ignores_heading = true},
      {laser_any_turn, 1 << DOWN, .ignores_heading = true},
      {laser_any_turn, 1 << LEFT, .ignores_heading = true},
      {laser_any_turn, 1 << UP, HEAP_OF_COSTS, .ignores_heading = true},
      {laser_any_turn, 1 << RIGHT, HEAP_OF_COSTS, .ignores_heading = true}}},
    {NULL,
     OF_ORDER,
     LAST_ARRIVAL_WINS,
     {{BEAM, OLDEST_FIRST, .last_arrival_wins = true}, {BEAM, .last_arrival_wins = true}}},
    {NULL,
     OF_STATE,
     "The direction travels in the queue but the cost is read from the cell, where another beam "
     "may have lowered it.",
     {WITH_EACH_QUEUE(.ignores_heading = true, .reads_cost_in_table = true),
      {BEAM, OLDEST_FIRST, .ignores_heading = true, .reads_cost_in_table = true,
       .queues_ties = true},
      {BEAM, FREE_MOVES_FIRST, .ignores_heading = true, .reads_cost_in_table = true,
       .queues_ties = true}}},
    {NULL,
     OF_STATE,
     "A cell keeps only one beam, though another in a more useful direction may be as good.",
     {{BEAM, FREE_MOVES_FIRST, .ignores_heading = true},
      {BEAM, CHEAPEST_THEN_NEWEST, .ignores_heading = true, .queues_once = true},
      {BEAM, HEAP_OF_TUPLES, .ignores_heading = true, .queues_once = true},
      {BEAM, HEAP_OF_COSTS, .ignores_heading = true, .queues_once = true}}},
    {NULL,
     OF_STATE,
     "The table has two axes, but the index for one is shared by directions that cross, as when d "
     "% 2 is used with the order up, down, left, right.",
     {{BEAM, OLDEST_FIRST, .heading_in_table = up_with_left},
      {BEAM, OLDEST_FIRST, .heading_in_table = up_with_right},
      {BEAM, FREE_MOVES_FIRST, .heading_in_table = up_with_left},
      {BEAM, FREE_MOVES_FIRST, .heading_in_table = up_with_right},
      {BEAM, HEAP_OF_TUPLES, .heading_in_table = up_with_left},
      {BEAM, HEAP_OF_TUPLES, .heading_in_table = up_with_right}}},
    {NULL,
     OF_RULES,
     "Some turns cost no mirror, as when d % 2 is taken for the axis with the order up, down, "
     "left, right.",
     {{BEAM, OLDEST_FIRST, .cost_of_step = turns_up_with_left},
      {BEAM, OLDEST_FIRST, .cost_of_step = turns_up_with_right}}},
    {NULL, OF_RULES, "The count of mirrors is off by a constant.",
     .slips = {{plus, -1}, {plus, 2}}},
    {NULL, NO_FAMILY, "A cost of 0 is taken for a cell that has not been reached.",
     .slips = {{fails_at_answer, 0}}},
    {NULL,
     OF_SHAPE,
     "A row is tested against W, or a column against H.",
     {{BEAM, .is_in_bounds = column_within_rows}, {BEAM, .is_in_bounds = row_within_columns}}},
    {NULL, OF_SHAPE, SHORT_BOUNDS, {WITH_EACH_SHORT_BOUND(BEAM)}},
    {NULL,
     OF_SHAPE,
     MISPLACED_END,
     {{BEAM, .start_read_as = row_for_column},
      {BEAM, .start_read_as = column_for_row},
      {BEAM, .start_read_as = transposed},
      {BEAM, .goal_read_as = row_for_column},
      {BEAM, .goal_read_as = column_for_row},
      {BEAM, .goal_read_as = transposed}}},
    {NULL, OF_SHAPE, SMALL_LIMIT,
     .slips = {{fails_from_answer, 50},
               {fails_from_answer, 500},
               {fails_from_answer, 2000},
               {fails_from_side, 50},
               {fails_from_side, 100}}},
    {0},
};
