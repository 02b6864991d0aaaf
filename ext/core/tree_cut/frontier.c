/* tree_cut by breadth-first search, one car at a time.
 *
 * A car is worth following only if it has more cuts left than every car that was in its state
 * before: the frontier holds the Pareto-optimal pairs of time and cuts. So one number per state is
 * all the memory that any k needs. */
#include "core/tree_cut/frontier.h"

/* Writes the car at `out`, and returns the next free place: `out` again if the car is outdone. */
ALWAYS_INLINE Car *offer(Car *out, int *best_rank, int base_rank, Car car) {
    const int rank = base_rank + car.cuts_left;
    if (rank <= best_rank[car.state]) return out;
    best_rank[car.state] = rank;
    *out = car;
    return out + 1;
}

/* Offers the car one cell on, if that is in the grid and it has a cut for any tree there. */
ALWAYS_INLINE Car *drive(Car *out, int *best_rank, int base_rank, const Grid *grid, Car from,
                         int step) {
    const int to = state_index(from.state) + step;
    if (!grid_is_cell(grid, to)) return out;
    const Car car = {state_moved(from.state, step), from.cuts_left - (grid->text[to] == 'T'),
                     from.trail};
    return car.cuts_left < 0 ? out : offer(out, best_rank, base_rank, car);
}

bool frontier_begin(Work *work, const Grid *grid, int k, Frontier *frontier) {
    *frontier = (Frontier){
        .work = work,
        .grid = grid,
        .k = k,
        .best_rank = work_alloc_zeroed(work, 2 * (size_t)grid->size * sizeof(int)),
        .base_rank = 1,
        .highest_rank = 1 + k,
        .now.work = work,
        .next.work = work,
        .until_pruning = (int64_t)CARS_WORTH_PRUNING * grid_cells(grid),
    };
    Car *first = ARRAY_RESERVE(&frontier->now, 2);
    if (!frontier->best_rank || !first) return false;

    /* The first command either turns on the spot or drives up. */
    const Car facing_up = {state_of(grid_index(grid, grid->start), true), k, NO_TRAIL};
    const Car turned = {state_turned(facing_up.state), k, NO_TRAIL};
    Car *out = offer(first, frontier->best_rank, frontier->base_rank, turned);
    out = drive(out, frontier->best_rank, frontier->base_rank, grid, facing_up, -grid->stride);
    frontier->now.count = (int)(out - first);
    return true;
}

/* Even when one of them has spent all that it may, it outranks every car so far, so the table needs
 * no clearing. */
void frontier_restart(Frontier *frontier, int fewest_cuts) {
    frontier->until_pruning = (int64_t)CARS_WORTH_PRUNING * grid_cells(frontier->grid);
    frontier->base_rank = frontier->highest_rank + 1 - fewest_cuts;

    FOR_EACH (const Car, car, &frontier->now) {
        const int rank = frontier->base_rank + car->cuts_left;
        frontier->best_rank[car->state] = rank;
        frontier->highest_rank = (int)larger(frontier->highest_rank, rank);
    }
}

/* Shuts out every car that has too few cuts left to reach the goal. */
static bool prune(Frontier *frontier) {
    const Mark mark = frontier->work->mark;
    const uint16_t *needed = tree_cuts_to_goal(frontier->work, frontier->grid, frontier->k);
    if (!needed) return false;

    for (int state = 0; state < 2 * frontier->grid->size; state++)
        frontier->best_rank[state] = (int)larger(
            frontier->best_rank[state], frontier->base_rank + needed[state_index(state)] - 1);
    work_rewind(frontier->work, mark);
    frontier->highest_rank = frontier->base_rank + frontier->k;
    frontier->until_pruning = INT64_MAX;
    return true;
}

bool frontier_advance(Frontier *frontier) {
    /* The loop works on copies, which its stores cannot alias. */
    const Grid grid = *frontier->grid;
    const int count = frontier->now.count, base_rank = frontier->base_rank;
    int *best_rank = frontier->best_rank;
    const Car *now = frontier->now.each;

    /* Each car becomes at most three: it turns, or drives either way along its axis. */
    Cars next = frontier->next;
    next.count = 0;
    Car *first = ARRAY_RESERVE(&next, 3 * count), *out = first;
    if (!first) return false;
    for (int i = 0; i < count; i++) {
        const Car car = now[i];
        if (best_rank[car.state] != base_rank + car.cuts_left) continue; /* outdone since */
        const int step = state_is_vertical(car.state) ? grid.stride : 1;
        out = offer(out, best_rank, base_rank,
                    (Car){state_turned(car.state), car.cuts_left, car.trail});
        out = drive(out, best_rank, base_rank, &grid, car, step);
        out = drive(out, best_rank, base_rank, &grid, car, -step);
    }
    next.count = (int)(out - first);
    frontier->next = frontier->now;
    frontier->now = next;

    frontier->until_pruning -= count;
    if (frontier->until_pruning < 0 && !prune(frontier)) return false;
    return work_spend(frontier->work, 10 + 10 * (int64_t)count) && out != first;
}

void frontier_end(Frontier *frontier) {
    ARRAY_FREE(&frontier->now);
    ARRAY_FREE(&frontier->next);
}

int64_t tree_search_frontier(Work *work, const Grid *grid, int k) {
    Frontier frontier;
    if (!frontier_begin(work, grid, k, &frontier)) return UNREACHABLE;

    /* The goal's two states lie side by side. */
    const int *goal = &frontier.best_rank[state_of(grid_index(grid, grid->goal), false)];
    int64_t commands = 1;
    while (!goal[0] && !goal[1] && frontier_advance(&frontier)) commands++;

    frontier_end(&frontier);
    return goal[0] || goal[1] ? commands : UNREACHABLE;
}
