/* The queue of the plain search, in each order that students give theirs.
 *
 * It is a ring of rounds, each a list of arrivals. To take the oldest first, every move goes into
 * the next round. To take the cheapest first, a move goes as many rounds ahead as it costs, and the
 * orders differ only in how they take a round. A heap is all in one round, which never ends. */
#ifndef GRIDPUZZLE_PUZZLE_ARRIVALS_H
#define GRIDPUZZLE_PUZZLE_ARRIVALS_H

#include "core/base/buffer.h"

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

typedef struct {
    QueueOrder order;
    Buffer rounds[ROUNDS];
    unsigned round;  /* the one that is being taken, if counted round the ring */
    size_t taken;    /* from the front of that one */
    size_t at_first; /* how many it held before any free move was added */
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

static inline Buffer *arrivals_round(Arrivals *queue, int64_t ahead) {
    return &queue->rounds[(queue->round + (unsigned)ahead) % ROUNDS];
}

static inline size_t arrivals_in(const Buffer *round) { return round->size / sizeof(Arrival); }

ALWAYS_INLINE void arrivals_add(Arrivals *queue, Arrival arrival, int64_t move_cost) {
    const bool is_heap = arrivals_are_in_heap(queue);
    const int64_t ahead = is_heap ? 0 : queue->order >= OLDEST_FIRST ? 1 : move_cost;
    assert(ahead <= DEAREST_MOVE);
    if (!buffer_add(arrivals_round(queue, ahead), &arrival, sizeof arrival)) return;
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

    while (queue->taken == arrivals_in(arrivals_round(queue, 0))) arrivals_begin_round(queue);
    Buffer *round = arrivals_round(queue, 0);
    const size_t count = arrivals_in(round);
    const bool takes_last = queue->order == CHEAPEST_THEN_NEWEST ||
                            (queue->order == FREE_MOVES_FIRST && count > queue->at_first);
    *arrival = ((const Arrival *)round->data)[takes_last ? count - 1 : queue->taken++];
    if (takes_last) round->size -= sizeof *arrival;
    return true;
}

#endif
