#include <stdlib.h>

#include "core/puzzle/plain_search.h"

Arrivals arrivals_new(Work *work, QueueOrder order) {
    Arrivals queue = {order};
    for (int i = 0; i < ROUNDS; i++) queue.rounds[i].work = work;
    return queue;
}

void arrivals_free(Arrivals *queue) {
    for (int i = 0; i < ROUNDS; i++) ARRAY_FREE(&queue->rounds[i]);
}

/* By cost, and then from the top left. Only arrivals that are alike compare equal, so every qsort
 * agrees. */
static int compare_arrivals(const void *one, const void *other) {
    const Arrival *a = one, *b = other;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->index != b->index) return a->index - b->index;
    return a->heading != b->heading ? a->heading - b->heading : a->cuts - b->cuts;
}

static void merge_alike(Arrivals *queue, Round *round) {
    Arrival *each = round->each;
    ARRAY_SORT(round, compare_arrivals);
    work_spend(round->work, 50 * (int64_t)round->count);

    int kept = 1;
    for (int i = 1; i < round->count; i++) {
        if (compare_arrivals(&each[kept - 1], &each[i]) == 0)
            each[kept - 1].copies += each[i].copies;
        else
            each[kept++] = each[i];
    }

    queue->waiting -= round->count - kept;
    round->count = kept;
}

void arrivals_begin_round(Arrivals *queue) {
    arrivals_round(queue, 0)->count = 0;
    queue->round++;
    queue->taken = 0;

    Round *round = arrivals_round(queue, 0);
    if (round->count && queue->order == OLDEST_FIRST_MERGING) merge_alike(queue, round);
    queue->at_first = round->count;
}

static bool goes_before(const Arrivals *queue, const Arrival *a, const Arrival *b) {
    return queue->order == HEAP_OF_COSTS ? a->cost < b->cost : compare_arrivals(a, b) < 0;
}

void arrivals_sift_up(Arrivals *queue) {
    Arrival *heap = queue->rounds[0].each;
    int place = queue->rounds[0].count - 1;
    const Arrival newest = heap[place];
    for (; place > 0 && goes_before(queue, &newest, &heap[(place - 1) / 2]);
         place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = newest;
}

Arrival arrivals_take_top(Arrivals *queue) {
    Arrival *heap = queue->rounds[0].each;
    const int count = --queue->rounds[0].count;
    const Arrival top = heap[0], last = heap[count];

    /* The last sinks from the top. */
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && goes_before(queue, &heap[child + 1], &heap[child]);
        if (!goes_before(queue, &heap[child], &last)) break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return top;
}
