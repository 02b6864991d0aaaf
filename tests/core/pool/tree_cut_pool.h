/* The parts that the programs of tree_cut_pool.c are put together from. In each enum but the
 * first, the first value is the usual, sound choice, which a design may leave unsaid. */
#ifndef GRIDPUZZLE_TESTS_TREE_CUT_POOL_H
#define GRIDPUZZLE_TESTS_TREE_CUT_POOL_H

#include "pool.h"

/* BFS makes one command at a time. The next six make weighted moves: a turn towards a
 * neighbouring cell and the drive into it, at a cost of 1 to 3. */
typedef enum {
    BFS,
    DIJKSTRA,          /* consults its table when it pushes */
    SETTLING_DIJKSTRA, /* consults its table when it pops */
    SPFA,              /* a plain queue, run until it is empty */
    DFS,               /* recursion that never enters a cell of its own path */
    DEEPENING_DFS,     /* the same under a limit on the cost, raised by one at a time */
    CACHING_DFS,       /* recursion that returns and caches the cost still to go */
    TREE_COMBINATIONS  /* a BFS for each way to fell up to K trees beforehand */
} Search;

/* What, besides the cell, tells the entries of the table apart. */
typedef enum {
    HEADING_AND_CUTS,
    HEADING_ONLY,
    CUTS_ONLY,
    CELL_ONLY,
    HEADING_AND_HAS_CUT,
    HEADING_AND_CAN_CUT,
    HEADING_TIMES_5_PLUS_CUTS
} Key;

/* Which arrivals at an entry of the table are followed up, besides the first. */
typedef enum {
    CHEAPER,
    NO_DEARER,
    FEWER_CUTS,
    CHEAPER_THEN_FEWER_CUTS,
    BELOW_EITHER_MINIMUM,
    FIRST_ONLY,
    EVERY_ARRIVAL
} Rule;

/* Which branches a DFS gives up, by comparing them with the best answer so far. */
typedef enum { NO_BOUND, COST_SO_FAR, COST_PLUS_DISTANCE, COST_PLUS_DISTANCE_AND_TURN } Bound;

/* Each is explained at the program that has it. */
typedef enum {
    NO_BUG,
    ONE_CUT_TOO_MANY,
    ONE_CUT_TOO_FEW,
    ZERO_MEANS_NO_LIMIT,
    EXACTLY_K_CUTS,
    FIVE_LAYERS,
    TURN_BY_DIFFERENCE,
    CHEAP_U_TURN,
    NO_U_TURN,
    STOPS_AT_FIRST_SIGHT,
    STOPS_AT_FIRST_POP,
    ZERO_IF_UNREACHABLE,
    INFINITY_IF_UNREACHABLE,
    SMALL_INFINITY,
    SMALL_QUEUE,
    SKIPS_FIRST_COLUMN,
    SKIPS_LAST_ROW,
    STALE_BEST,
    STALE_QUEUE,
    STALE_GRID
} Bug;

typedef struct {
    Search search;
    Key key;
    Rule rule;
    Bound bound;
    bool checks_reachability; /* with a BFS, before the search itself */
    Bug bug;
} Design;

/* How many variants tie-breaking gives: to BFS, to Dijkstra, and ORDERS to the rest. */
enum { COMMAND_ORDERS = 6, ORDERS_AND_HEAPS = ORDERS * HEAPS };

/* Reads a whole file and prints the answers that a program of this design finds. */
void run_tree_cut_design(Run *run, Design design);

#endif
