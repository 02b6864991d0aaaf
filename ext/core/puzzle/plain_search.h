/* The moves of a plain search, and the orders in which a student might try them. */
#ifndef GRIDPUZZLE_PUZZLE_PLAIN_SEARCH_H
#define GRIDPUZZLE_PUZZLE_PLAIN_SEARCH_H

#include "core/base/buffer.h"
#include "core/grid/grid.h"
#include "core/puzzle/puzzle.h"

/* In quarters to the right. */
typedef enum { STRAIGHT_ON, TO_THE_RIGHT, ABOUT, TO_THE_LEFT } Turn;

/* In a list of moves each has a turn of its own. The list ends with one that does nothing. */
typedef struct {
    Turn turn;    /* made first */
    bool goes_on; /* whether it then goes one cell */
    int64_t cost;
} Move;

typedef struct {
    int count;                      /* of moves */
    Move moves[HEADINGS][HEADINGS]; /* by the heading before them */
    int starts[HEADINGS];           /* the headings, as the search sets out in them */
    bool is_by_compass;
} MoveOrder;

/* Order 0 is the list's own. Then comes each other order of the list, such as "left, right,
 * straight on", and then each order of the compass, such as "up, down, left, right". */
int move_orders(const Move *list);
MoveOrder move_order(const Move *list, int order);

/* arrivals.c -----------------------------------------------------------------------------------
 * The queue of the plain search, in each order that students give theirs.
 *
 * It is a ring of rounds, each a list of arrivals. To take the oldest first, every move goes into
 * the next round. To take the cheapest first, a move goes as many rounds ahead as it costs, and the
 * orders differ only in how they take a round. A heap is all in one round, which never ends. */

typedef struct {
    int index; /* of the cell */
    int heading;
    int cuts;
    int copies; /* how many alike it stands for */
    int64_t cost;
} Arrival;

typedef enum {
    CHEAPEST_FIRST, /* and of those the oldest */
    CHEAPEST_THEN_NEWEST,
    FREE_MOVES_FIRST, /* as the deque of a 0-1 search */
    HEAP_OF_TUPLES,   /* the cheapest, and of those the top left */
    HEAP_OF_COSTS,    /* ties fall as they do in Java's PriorityQueue */
    OLDEST_FIRST,
    OLDEST_FIRST_MERGING, /* arrivals that are alike become one, with all their copies */
} QueueOrder;

/* In any order that goes by cost, no move may cost more than this. */
enum { DEAREST_MOVE = 3, ROUNDS = DEAREST_MOVE + 1 };

typedef ARRAY_OF(Arrival) Round;

typedef struct {
    QueueOrder order;
    Round rounds[ROUNDS];
    unsigned round;  /* the one that is being taken, if counted round the ring */
    int taken;       /* from the front of that one */
    int at_first;    /* how many it held before any free move was added */
    int64_t waiting; /* in all the rounds */
} Arrivals;

Arrivals arrivals_new(Work *work, QueueOrder order);
void arrivals_free(Arrivals *queue);

/* For the functions below alone. */
void arrivals_begin_round(Arrivals *queue);
void arrivals_sift_up(Arrivals *queue);
Arrival arrivals_take_top(Arrivals *queue);

static inline bool arrivals_are_in_heap(const Arrivals *queue) {
    return queue->order == HEAP_OF_TUPLES || queue->order == HEAP_OF_COSTS;
}

static inline Round *arrivals_round(Arrivals *queue, int64_t ahead) {
    return &queue->rounds[(queue->round + (unsigned)ahead) % ROUNDS];
}

ALWAYS_INLINE void arrivals_add(Arrivals *queue, Arrival arrival, int64_t move_cost) {
    const bool is_heap = arrivals_are_in_heap(queue);
    const int64_t ahead = is_heap ? 0 : queue->order >= OLDEST_FIRST ? 1 : move_cost;
    assert(ahead <= DEAREST_MOVE);
    if (!ARRAY_ADD(arrivals_round(queue, ahead), arrival)) return;
    queue->waiting++;
    if (is_heap) arrivals_sift_up(queue);
}

/* False if there is none. */
ALWAYS_INLINE bool arrivals_take(Arrivals *queue, Arrival *arrival) {
    if (!queue->waiting) return false;
    queue->waiting--;
    if (arrivals_are_in_heap(queue)) {
        *arrival = arrivals_take_top(queue);
        return true;
    }

    while (queue->taken == arrivals_round(queue, 0)->count) arrivals_begin_round(queue);
    Round *round = arrivals_round(queue, 0);
    const int count = round->count;
    const bool takes_last = queue->order == CHEAPEST_THEN_NEWEST ||
                            (queue->order == FREE_MOVES_FIRST && count > queue->at_first);
    *arrival = round->each[takes_last ? count - 1 : queue->taken++];
    round->count -= takes_last;
    return true;
}

/* plain_search.c -------------------------------------------------------------------------------
 * The search that a student would write, with a switch for each way of getting it wrong. */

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
