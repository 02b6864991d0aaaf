/* The search that a student would write, with a switch for each way of getting it wrong. */
#ifndef GRIDPUZZLE_PUZZLE_PLAIN_SEARCH_H
#define GRIDPUZZLE_PUZZLE_PLAIN_SEARCH_H

#include "core/puzzle/arrivals.h"
#include "core/puzzle/move_order.h"
#include "core/puzzle/puzzle.h"

enum { ANY_HEADING = (1 << HEADINGS) - 1 };

/* A search over (cell, heading, cuts) that queues a state again whenever it finds a cheaper way to
 * it. With the puzzle's own moves and headings and no flaw, it is right. */
typedef struct {
    const Move *moves;
    unsigned headings; /* a bit for each one that it may start in */
    QueueOrder queue;
    bool sets_out_straight; /* its first move never turns */
    bool goes_backward;     /* from the goal, which is right only if the two ends are alike */

    /* The flaws. */
    bool ignores_heading;      /* its table of costs has no heading */
    bool ignores_cuts;         /* its table has no cuts */
    bool reads_cost_in_table;  /* its queue has no cost */
    bool queues_once;          /* a state's first cost stands */
    bool expands_once;         /* only the first arrival in a state goes on */
    bool closes_cells;         /* once it has taken an arrival at a cell, it queues no more there */
    bool keeps_two_minima;     /* an arrival goes on if it has fewer cuts than any before, too */
    bool queues_ties;          /* an arrival as good as the best so far goes on too */
    bool stops_at_first_sight; /* of the goal */
    bool about_turn_never_cuts;
    int extra_cuts;
    int64_t first_cost;
    int64_t infinity;  /* if not 0, it takes this cost for "not reached" */
    int64_t tie_break; /* if not 0, it reports only the cost below this unit */

    /* Each of these is NULL where it is right. */
    Place (*start_read_as)(Place);
    bool (*is_in_bounds)(const Grid *, Place);
} PlainSearch;

/* The limit on cells × (k + 1), which bounds a search's memory. */
enum { MAX_PLAIN_STATES_LOG2 = 21, MAX_PLAIN_STATES = 1 << MAX_PLAIN_STATES_LOG2 };
bool plain_search_check_size(Work *work, int64_t cells, int64_t k);

/* The same for a problem, whose k counts only up to its blocked cells. */
bool plain_search_check_problem(Work *work, const Problem *problem);

/* A search that takes the oldest arrival first can queue a state again and again, in time that
 * grows with the square of the grid. So each has a budget, and gives up when that is spent. */
enum { GAVE_UP = -2 };
int64_t plain_search_budget(const Problem *problem);

/* One that queues ties counts the copies of each arrival, and so can tell when a real program
 * would run out of time. */
enum { TOO_SLOW = -3, ARRIVALS_IN_A_SECOND = 100000000 };

/* How many orders of its moves are worth trying: 1 if ties cannot change its answer. One that may
 * start in any heading has each order twice, once from each end. */
int plain_search_orders(const PlainSearch *search);

/* What the search answers on a problem within the limit: a cost, UNREACHABLE, GAVE_UP or
 * TOO_SLOW. It means nothing if the work has failed. What it has spent is also taken from
 * `*shared`. */
int64_t plain_search(Work *work, const Problem *problem, const PlainSearch *search, int order,
                     int64_t *shared);

#endif
