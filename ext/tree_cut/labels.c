/* tree_cut by breadth-first search, one car at a time.
 *
 * A car is worth following only if it has more cuts left than every car that was in its state
 * before, so one number per state is all the memory that any k needs. */
#include "tree_cut/labels.h"

/* Writes the label at `out`, and returns the next free place: `out` again if it is outdone. */
ALWAYS_INLINE Label *offer(Label *out, int *best, int offset, Label label) {
    const int rank = offset + label.left;
    if (rank <= best[label.state]) return out;
    best[label.state] = rank;
    *out = label;
    return out + 1;
}

ALWAYS_INLINE Label *drive(Label *out, int *best, int offset, const Grid *grid, Label from,
                           int step) {
    const int to = (from.state >> 1) + step;
    if (!grid_is_cell(grid, to)) return out;
    const int left = from.left - (grid->text[to] == 'T');
    return left < 0 ? out
                    : offer(out, best, offset, (Label){from.state + 2 * step, left, from.trail});
}

bool labels_begin(Work *work, const Grid *grid, int k, Labels *labels) {
    *labels = (Labels){work,
                       grid,
                       k,
                       NULL,
                       1,
                       buffer_new(work),
                       buffer_new(work),
                       (int64_t)LABELS_WORTH_PRUNING * grid_cells(grid)};
    labels->best = work_alloc_zeroed(work, 2 * (size_t)grid->size * sizeof *labels->best);
    Label *first = buffer_reserve(&labels->now, 2 * sizeof *first);
    if (!labels->best || !first) return false;

    const int start = 2 * grid_index(grid, grid->start);
    Label *out = offer(first, labels->best, 1, (Label){start, k, -1});
    out = drive(out, labels->best, 1, grid, (Label){start + 1, k, -1}, -grid->stride);
    labels->now.size = (size_t)(out - first) * sizeof *out;
    return true;
}

static bool prune(Labels *labels) {
    const Mark mark = labels->work->mark;
    const uint16_t *needed = tree_cuts_to_goal(labels->work, labels->grid, labels->k);
    if (!needed) return false;
    for (int state = 0; state < 2 * labels->grid->size; state++)
        labels->best[state] = (int)larger(labels->best[state], needed[state >> 1]);
    work_rewind(labels->work, mark);
    labels->until_pruning = INT64_MAX;
    return true;
}

bool labels_advance(Labels *labels) {
    const Grid grid = *labels->grid; /* a copy, which the stores below cannot alias */
    const int count = labels_count(labels), offset = labels->offset;
    int *best = labels->best;
    const Label *now = labels->now.data;
    Buffer next = labels->next;
    next.size = 0;
    Label *first = buffer_reserve(&next, 3 * labels->now.size), *out = first;
    if (!first) return false;

    for (int i = 0; i < count; i++) {
        const Label car = now[i];
        if (best[car.state] != offset + car.left) continue; /* outdone since it was made */
        const int step = car.state & 1 ? grid.stride : 1;
        out = offer(out, best, offset, (Label){car.state ^ 1, car.left, car.trail});
        out = drive(out, best, offset, &grid, car, step);
        out = drive(out, best, offset, &grid, car, -step);
    }
    next.size = (size_t)(out - first) * sizeof *out;
    labels->next = labels->now;
    labels->now = next;
    if ((labels->until_pruning -= count) < 0 && !prune(labels)) return false;
    return work_spend(labels->work, 10 + 10 * (int64_t)count) && out != first;
}

void labels_end(Labels *labels) {
    buffer_free(&labels->now);
    buffer_free(&labels->next);
}

int64_t tree_search_labels(Work *work, const Grid *grid, int k) {
    Labels labels;
    if (!labels_begin(work, grid, k, &labels)) return UNREACHABLE;
    const int *goal = &labels.best[2 * (size_t)grid_index(grid, grid->goal)];
    int64_t commands = 1;
    while (!goal[0] && !goal[1] && labels_advance(&labels)) commands++;
    labels_end(&labels);
    return goal[0] || goal[1] ? commands : UNREACHABLE;
}
