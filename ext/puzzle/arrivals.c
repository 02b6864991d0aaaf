#include "puzzle/arrivals.h"

#include <stdlib.h>

Arrivals arrivals_new(Work *work, QueueOrder order) {
    Arrivals queue = {order};
    for (int i = 0; i < ROUNDS; i++) queue.rounds[i] = buffer_new(work);
    return queue;
}

void arrivals_free(Arrivals *queue) {
    for (int i = 0; i < ROUNDS; i++) buffer_free(&queue->rounds[i]);
}

/* Puts the top left last. Only arrivals that are alike compare equal, so every qsort agrees. */
static int compare_arrivals(const void *one, const void *other) {
    const Arrival *a = one, *b = other;
    if (a->index != b->index) return b->index - a->index;
    if (a->heading != b->heading) return b->heading - a->heading;
    if (a->cuts != b->cuts) return b->cuts - a->cuts;
    return (b->cost > a->cost) - (b->cost < a->cost);
}

static void merge_alike(Arrivals *queue, Buffer *round) {
    Arrival *each = round->data;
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
    const bool merges = queue->order == OLDEST_FIRST_MERGING;
    if (round->size && (merges || queue->order == CHEAPEST_THEN_TOP_LEFT)) {
        qsort(round->data, arrivals_in(round), sizeof(Arrival), compare_arrivals);
        work_spend(round->work, 50 * (int64_t)arrivals_in(round));
        if (merges) merge_alike(queue, round);
    }
    queue->at_first = arrivals_in(round);
}

/* A free move ends beside the top left cell of its round, so it has little way to go. */
void arrivals_sort_in_newest(Buffer *round) {
    Arrival *each = round->data;
    size_t place = arrivals_in(round) - 1;
    const Arrival newest = each[place];
    for (; place > 0 && compare_arrivals(&each[place - 1], &newest) > 0; place--)
        each[place] = each[place - 1];
    each[place] = newest;
    work_spend(round->work, (int64_t)(arrivals_in(round) - place));
}
