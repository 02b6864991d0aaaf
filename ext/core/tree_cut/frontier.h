/* The scalar search, which tree_search_frontier and tree_write_route share. */
#ifndef GRIDPUZZLE_TREE_CUT_FRONTIER_H
#define GRIDPUZZLE_TREE_CUT_FRONTIER_H

#include "core/tree_cut/tree_cut.h"

/* A state is a cell and an axis:
 *
 *     | the cell's index | 1 if vertical |
 */
static inline int state_of(int index, bool is_vertical) { return 2 * index + is_vertical; }
static inline int state_index(int state) { return state >> 1; }
static inline bool state_is_vertical(int state) { return state & 1; }
static inline int state_turned(int state) { return state ^ 1; }
static inline int state_moved(int state, int step) { return state + 2 * step; }

enum { NO_TRAIL = -1 };

/* A car at some time. */
typedef struct {
    int state;
    int cuts_left;
    int trail; /* for the caller's use; a car hands it down to those that it becomes */
} Car;

typedef ARRAY_OF(Car) Cars;

/* Where a route is at some time. */
typedef struct {
    int state;
    int cuts_left;
} Stop;

/* The cars that are worth following after some number of commands. */
typedef struct {
    Work *work;
    const Grid *grid;
    int k;
    int *best_rank;        /* by state, the highest rank of any car so far; 0 if there was none */
    int base_rank;         /* a car's rank is this + its cuts left; raising it forgets the past */
    int highest_rank;      /* that the table can hold so far */
    Cars now, next;        /* the cars of this time, and of the one after */
    int64_t until_pruning; /* cars to follow before tree_cuts_to_goal is worth its cost */
} Frontier;

/* Begins with the cars after one command. */
bool frontier_begin(Work *work, const Grid *grid, int k, Frontier *frontier);

/* Forgets the past, and begins again with the cars that have been put in `now`. It will be right
 * about those that keep `fewest_cuts` or more. */
void frontier_restart(Frontier *frontier, int fewest_cuts);

/* Goes one command on. False if no car is left, or on failure. */
bool frontier_advance(Frontier *frontier);

void frontier_end(Frontier *frontier);

#endif
