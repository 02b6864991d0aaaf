#include "core/puzzle/plain_search.h"

static int count_moves(const Move *list) {
    int count = 0;
    while (list[count].turn || list[count].goes_on) count++;
    assert(count <= HEADINGS);
    return count;
}

static int permutations(int count) {
    int product = 1;
    for (; count > 1; count--) product *= count;
    return product;
}

/* The numbers below `count`, in their `which`th order. */
static void permute(int which, int count, int *numbers) {
    for (int i = 0; i < count; i++) numbers[i] = i;
    for (int i = 0; i < count; i++) {
        const int other = i + which % (count - i), was = numbers[i];
        numbers[i] = numbers[other];
        numbers[other] = was;
        which /= count - i;
    }
}

int move_orders(const Move *list) {
    return permutations(count_moves(list)) + permutations(HEADINGS);
}

MoveOrder move_order(const Move *list, int order) {
    const int count = count_moves(list), list_orders = permutations(count);
    MoveOrder sorted = {count, .is_by_compass = order >= list_orders};
    int places[HEADINGS];
    permute(sorted.is_by_compass ? 0 : order, count, places);
    permute(sorted.is_by_compass ? order - list_orders : 0, HEADINGS, sorted.starts);

    for (int heading = 0; heading < HEADINGS; heading++) {
        Move *next = sorted.moves[heading];
        if (!sorted.is_by_compass) {
            for (int i = 0; i < count; i++) *next++ = list[places[i]];
            continue;
        }

        /* For each point of the compass, the move that ends up facing it. */
        for (int point = 0; point < HEADINGS; point++)
            for (int i = 0; i < count; i++)
                if ((heading + (int)list[i].turn) % HEADINGS == sorted.starts[point])
                    *next++ = list[i];
    }
    return sorted;
}
