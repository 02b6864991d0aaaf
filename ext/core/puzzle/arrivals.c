#include <stdlib.h>

#include "core/puzzle/plain_search.h"

Arrivals arrivals_new(Work *work, QueueOrder order) {
    Arrivals queue = {order};
    for (int i = 0; i < ROUNDS; i++) queue.rounds[i] = buffer_new(work);
    return queue;
}

void arrivals_free(Arrivals *queue) {
    for (int i = 0; i < ROUNDS; i++) buffer_free(&queue->rounds[i]);
}

/* By cost, and then from the top left. Only arrivals that are alike compare equal, so every qsort
 * agrees. */
static int compare_arrivals(const void *one, const void *other) {
    const Arrival *a = one, *b = other;
    if (a->cost != b->cost) return a->cost < b->cost ? -1 : 1;
    if (a->index != b->index) return a->index - b->index;
    return a->heading != b->heading ? a->heading - b->heading : a->cuts - b->cuts;
}

static void merge_alike(Arrivals *queue, Buffer *round) {
    Arrival *each = round->data;
    qsort(each, arrivals_in(round), sizeof *each, compare_arrivals);
    work_spend(round->work, 50 * (int64_t)arrivals_in(round));

    size_t kept = 1;
    for (size_t i = 1; i < arrivals_in(round); i++) {
        if (compare_arrivals(&each[kept - 1], &each[i]) == 0)
            each[kept - 1].copies += each[i].copies;
        else
            each[kept++] = each[i];
    }

    queue->waiting -= (int64_t)(arrivals_in(round) - kept);
    round->size = kept * sizeof *each;
}

void arrivals_begin_round(Arrivals *queue) {
    arrivals_round(queue, 0)->size = 0;
    queue->round++;
    queue->taken = 0;

    Buffer *round = arrivals_round(queue, 0);
    if (round->size && queue->order == OLDEST_FIRST_MERGING) merge_alike(queue, round);
    queue->at_first = arrivals_in(round);
}

static bool goes_before(const Arrivals *queue, const Arrival *a, const Arrival *b) {
    return queue->order == HEAP_OF_COSTS ? a->cost < b->cost : compare_arrivals(a, b) < 0;
}

void arrivals_sift_up(Arrivals *queue) {
    Arrival *heap = queue->rounds[0].data;
    size_t place = arrivals_in(&queue->rounds[0]) - 1;
    const Arrival newest = heap[place];
    for (; place > 0 && goes_before(queue, &newest, &heap[(place - 1) / 2]);
         place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = newest;
}

Arrival arrivals_take_top(Arrivals *queue) {
    Arrival *heap = queue->rounds[0].data;
    queue->rounds[0].size -= sizeof *heap;
    const size_t count = arrivals_in(&queue->rounds[0]);
    const Arrival top = heap[0], last = heap[count];

    /* The last sinks from the top. */
    size_t place = 0;
    for (size_t child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && goes_before(queue, &heap[child + 1], &heap[child]);
        if (!goes_before(queue, &heap[child], &last)) break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return top;
}
