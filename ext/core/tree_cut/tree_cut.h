/* SWEA 22683: drive from X to Y in the fewest commands, through at most k trees.
 *
 * Every search here rests on three facts.
 *
 * 1. A best route never enters a cell twice, since turning on the spot is cheaper than any loop.
 *    So it is enough to count cuts; which trees fell does not matter.
 * 2. For the same reason it never reverses, so after the first command a state is a cell and an
 *    axis, and the car may go either way along it. After one command the car is on the start and
 *    horizontal, or on the cell above and vertical.
 * 3. Each command changes the row, the column or the axis. So at any time, the checkerboard colour
 *    of a cell tells the axis of a car on it, and one number per cell is the whole state: the most
 *    cuts that a car there can have left. Waiting a step on a cell is a turn. */
#ifndef GRIDPUZZLE_TREE_CUT_TREE_CUT_H
#define GRIDPUZZLE_TREE_CUT_TREE_CUT_H

#include "core/puzzle/mistake.h"

/* The searches take a k below rows + cols, and a goal that the direct route does not reach. The
 * work limit then keeps k below 65,535. */

enum { BITBOARD_MOST_CUTS = 7 };

static inline bool tree_fits_bitboard(const Grid *grid, int k) {
    return grid->size <= SMALL_TEXT && grid->stride < 64 && k <= BITBOARD_MOST_CUTS;
}

DECLARE_KERNEL(int64_t, tree_search_bitboard, (const Grid *, int k));

typedef struct Snapshots Snapshots;

/* For any grid, but in memory that suits those at least NARROWEST_TILED cells each way. It takes
 * snapshots, unless those are NULL. */
enum { NARROWEST_TILED = 8 };
DECLARE_KERNEL(int64_t, tree_search_tiles, (Work *, const Grid *, int k, Snapshots *));

/* For any grid. */
int64_t tree_search_frontier(Work *work, const Grid *grid, int k);

/* Appends a best route, given how many commands it has, and any snapshots from the search
 * for that. */
bool tree_write_route(Work *work, const Grid *grid, int k, int commands, const Snapshots *snapshots,
                      Buffer *out);

/* By index, the fewest cuts that take a car from a cell to the goal, but at most k + 1.
 *
 * A search can treat this as if a car with one cut too few already stood on every cell. Those cars
 * never reach the goal, and they outdo every real car that cannot either. It costs about as much
 * as CARS_WORTH_PRUNING cars per cell, so searches wait until they have spent that. */
enum { CARS_WORTH_PRUNING = 4 };
const uint16_t *tree_cuts_to_goal(Work *work, const Grid *grid, int k);

enum { LABYRINTH_SIDE = 10 };

typedef struct {
    int k;
    const char *rows; /* parted by spaces */
} Labyrinth;

/* In order of k. Ends with NULL rows. */
extern const Labyrinth tree_labyrinths[];

/* A cut tree, on a Replay's board. */
enum { STUMP = '#' };

/* The hooks of its Puzzle. */
bool tree_check_limits(Work *work, const Problem *problem);
int64_t tree_solve(Work *work, const Problem *problem);
bool tree_write_solution(Work *work, const Problem *problem, Buffer *out);
void tree_drive(Work *work, const Problem *problem, Span route, Replay *replay);
extern const Mistake tree_mistakes[];
extern const char *const tree_trap_mistakes[];
bool tree_sketch_slow(Sketch *sketch);
void tree_sketch_long(Sketch *sketch);
void tree_plan_suite(Suite *suite);

#endif
