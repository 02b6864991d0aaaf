/* One plain search for laser, with flaws that have no names. It shares no code with the product. */
#define WRONG_PLUMBING
#include "flawed_beams.h"

typedef struct {
    bool is_by_cost;     /* it takes the cheapest from its queue, and not the oldest */
    int slots[HEADINGS]; /* each heading's place in the table */
    bool marks_when_queued, reads_table, keeps_last_arrival, tests_column_by_height;
    int extra;
} Flaws;

static bool take(Queue *queue, bool is_by_cost, Arrival *arrival) {
    for (size_t i = queue->tail; is_by_cost && i > queue->head + 1; i--) {
        const Arrival later = queue->items[i - 1], earlier = queue->items[i - 2];
        if (later.cost >= earlier.cost) continue;
        queue->items[i - 1] = earlier;
        queue->items[i - 2] = later;
    }
    return pop(queue, arrival);
}

static int search(Plain grid, Flaws flaws) {
    static const int order[] = {UP, DOWN, LEFT, RIGHT};
    static int costs[MAX_CELLS][HEADINGS];
    for (int cell = 0; cell < MAX_CELLS; cell++) fill_unreached(costs[cell], HEADINGS);
    const int start = first_cell(grid, 'C'), goal = (int)(strrchr(grid.cells, 'C') - grid.cells);
    memset(costs[start], 0, sizeof costs[start]);

    int best = UNREACHED;
    Queue queue = {0};
    push(&queue, (Arrival){start, HEADINGS});
    for (Arrival from; take(&queue, flaws.is_by_cost, &from);) {
        if (flaws.reads_table) from.cost = costs[from.cell][0];
        for (int i = 0; i < HEADINGS; i++) {
            const Arrival to = {neighbour(grid, from.cell, order[i]), order[i],
                                from.cost + (from.cell != start && from.heading != order[i])};
            if (to.cell == OFF_GRID || grid.cells[to.cell] == '*') continue;
            if (flaws.tests_column_by_height && to.cell % grid.cols >= grid.rows) continue;

            int *known = &costs[to.cell][flaws.slots[to.heading]];
            if (flaws.marks_when_queued ? *known != UNREACHED : to.cost >= *known) continue;
            *known = to.cost;
            if (to.cell != goal)
                push(&queue, to);
            else if (flaws.keeps_last_arrival || to.cost < best)
                best = to.cost;
        }
    }
    return best == UNREACHED ? -1 : best + flaws.extra;
}

#define BY_HEADING .slots = {0, 1, 2, 3}
#define SOLVER(name, ...)                                                                          \
    static int name(Plain grid, int k) {                                                           \
        (void)k;                                                                                   \
        return search(grid, (Flaws){__VA_ARGS__});                                                 \
    }

SOLVER(marks_when_queued, true, BY_HEADING, .marks_when_queued = true)
SOLVER(reads_table, .reads_table = true)
SOLVER(crosses_axes, .slots = {[RIGHT] = 1, [DOWN] = 1})
SOLVER(keeps_last_arrival, BY_HEADING, .keeps_last_arrival = true)
SOLVER(tests_column_by_height, BY_HEADING, .tests_column_by_height = true)
SOLVER(has_two_flaws, .extra = 1)

const FlawedBeam flawed_beams[] = {
    {{"marks a state when it is queued", marks_when_queued}, 3, "order"},
    {{"reads the cost from the cell", reads_table}, 2, "state"},
    {{"takes d % 2 for the axis", crosses_axes}, 3, "state"},
    {{"keeps the last arrival", keeps_last_arrival}, 3, "order"},
    {{"tests a column against the height", tests_column_by_height}, 3, "shape"},
    {{"counts stretches, and has no heading in its table", has_two_flaws}, 2, "rules"},
    {{0}},
};
