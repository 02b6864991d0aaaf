/* The fewest cuts from each cell to the goal, commands aside.
 *
 * A breadth-first search outward from the goal, in which ground goes to the front of the queue and
 * trees to the back. Cells leave the queue in order of the cuts that it takes to enter them and go
 * on, so the first to touch a cell gives it its final count. */
#include "core/tree_cut/tree_cut.h"

/* A double-ended queue of cells. It has room for all, and each enters at most once. */
typedef struct {
    int *cells;
    int room, front, back;
} Ring;

static void push_front(Ring *ring, int cell) {
    ring->front = (ring->front ? ring->front : ring->room) - 1;
    ring->cells[ring->front] = cell;
}

static void push_back(Ring *ring, int cell) {
    ring->cells[ring->back] = cell;
    ring->back = ring->back + 1 == ring->room ? 0 : ring->back + 1;
}

static int pop_front(Ring *ring) {
    const int cell = ring->cells[ring->front];
    ring->front = ring->front + 1 == ring->room ? 0 : ring->front + 1;
    return cell;
}

const uint16_t *tree_cuts_to_goal(Work *work, const Grid *grid, int k) {
    assert(k < UINT16_MAX);
    uint16_t *needed = work_alloc_zeroed(work, (size_t)grid->size * sizeof *needed);
    const Mark mark = work->mark;
    Ring ring = {work_alloc(work, (size_t)grid_cells(grid) * sizeof(int)), grid_cells(grid), 0, 0};
    if (!work_ok(work)) return NULL;

    /* `too_many` also marks the cells that are not yet touched. Line ends never are. */
    const uint16_t too_many = (uint16_t)(k + 1);
    for (int at = 0; at < grid->size; at++) needed[at] = grid_is_cell(grid, at) ? too_many : 0;
    needed[grid_index(grid, grid->goal)] = 0;
    push_back(&ring, grid_index(grid, grid->goal));

    const int steps[] = {-grid->stride, -1, 1, grid->stride};
    while (ring.front != ring.back) {
        const int at = pop_front(&ring), cuts = needed[at] + !grid_is_open(grid, at);
        if (cuts == too_many) break;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            const int next = at + steps[i];
            if ((unsigned)next >= (unsigned)grid->size || needed[next] != too_many) continue;
            needed[next] = (uint16_t)cuts;
            if (grid_is_open(grid, next))
                push_front(&ring, next);
            else
                push_back(&ring, next);
        }
        if (!work_spend(work, 20)) return NULL;
    }

    work_rewind(work, mark);
    return needed;
}
