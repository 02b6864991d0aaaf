/* The fewest cuts from each cell to the goal, commands aside.
 *
 * A breadth-first search outward from the goal, in which ground goes to the front of the queue and
 * trees to the back. Cells leave the queue in order of the cuts that it takes to enter them and go
 * on, so the first to touch a cell gives it its final count. */
#include "tree_cut/tree_cut.h"

const uint16_t *tree_cuts_to_goal(Work *work, const Grid *grid, int k) {
    const int cells = grid_cells(grid), steps[] = {-grid->stride, -1, 1, grid->stride};
    const uint16_t too_many = (uint16_t)(k + 1);
    uint16_t *needed = work_alloc_zeroed(work, (size_t)grid->size * sizeof *needed);
    const Mark mark = work->mark;
    int *ring = work_alloc(work, (size_t)cells * sizeof *ring);
    if (!work_ok(work)) return NULL;
    for (int at = 0; at < grid->size; at++) needed[at] = grid->text[at] > ' ' ? too_many : 0;

    int front = 0, back = 1;
    ring[0] = grid_index(grid, grid->goal);
    needed[ring[0]] = 0;
    while (front != back) {
        const int at = ring[front], cuts = needed[at] + !grid_is_open(grid, at);
        front = front + 1 == cells ? 0 : front + 1;
        if (cuts == too_many) break;
        for (int i = 0; i < COUNT_OF(steps); i++) {
            const int next = at + steps[i];
            if ((unsigned)next >= (unsigned)grid->size || needed[next] != too_many) continue;
            needed[next] = (uint16_t)cuts;
            if (grid_is_open(grid, next)) {
                front = (front ? front : cells) - 1;
                ring[front] = next;
            } else {
                ring[back] = next;
                back = back + 1 == cells ? 0 : back + 1;
            }
        }
        if (!work_spend(work, 20)) return NULL;
    }
    work_rewind(work, mark);
    return needed;
}
