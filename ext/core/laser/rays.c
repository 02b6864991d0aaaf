/* laser a cell at a time, from the start alone.
 *
 * A cell is queued once, when a beam first lights it, and later casts both ways along the other
 * axis. That lights a whole run, so no run is walked twice. The other searches light many cells at
 * a stroke, but a winding corridor is one long chain of tiny steps, and here the CPU can guess its
 * way along it. */
#include "core/laser/laser.h"

/* Marks are kept in a copy of the text, in two bits that none of its bytes uses:
 *
 *             LIT_UP_DOWN  LIT_ACROSS       OPEN
 *     '.'          0           0     1 0 1   1   1 0
 *     '*'          0           0     1 0 1   0   1 0
 *     LF           0           0     0 0 1   0   1 0
 */
enum { OPEN = 0x04, LIT_ACROSS = 0x40, LIT_UP_DOWN = 0x80 };

typedef struct {
    uint32_t state;  /* the cell's offset in the copy * 2, plus 1 if it casts vertically */
    uint32_t parent; /* the place in the queue of the cell that lit it */
} Ray;

/* The text between two rows of walls, with both ends as empty cells. */
static uint8_t *copy_cells(Work *work, const Grid *grid) {
    const size_t stride = (size_t)grid->stride, size = (size_t)grid->size;
    uint8_t *copy = work_alloc(work, size + 2 * stride);
    if (!copy) return NULL;

    uint8_t *cells = (uint8_t *)memset(copy, '*', stride) + stride;
    memcpy(cells, grid->text, size);
    memset(cells + size, '*', stride);
    if (grid_has_crlf(grid)) /* CR has the OPEN bit */
        for (size_t cr = (size_t)grid->cols; cr < size; cr += stride) cells[cr] = '*';
    cells[grid_index(grid, grid->start)] = cells[grid_index(grid, grid->goal)] = '.';
    return copy;
}

/* Lights cells as far as a wall, and queues those that were dark. `next` has their axis
 * and parent. */
ALWAYS_INLINE Ray *cast(uint8_t *cells, Ray *tail, uint32_t from, uint32_t step, uint8_t mark,
                        Ray next) {
    for (uint32_t at = from + step; cells[at] & OPEN; at += step) {
        if (cells[at] == '.') *tail++ = (Ray){2 * at + next.state, next.parent};
        cells[at] |= mark;
    }
    return tail;
}

static int index_of(const Grid *grid, const Ray *ray) {
    return (int)(ray->state / 2) - grid->stride;
}

/* Follows the parents back from the goal, to one of the start's two rays. */
static void place_mirrors(const Grid *grid, const Ray *queue, const Ray *goal, char *layout) {
    int next = index_of(grid, goal);
    for (const Ray *ray = &queue[goal->parent]; ray > queue + 1; ray = &queue[ray->parent]) {
        const int at = index_of(grid, ray);
        laser_put_mirror(grid, layout, index_of(grid, &queue[ray->parent]), at, next);
        next = at;
    }
}

int64_t laser_search_rays(Work *work, const Grid *grid, char *layout) {
    enum { RAYS_BETWEEN_ACCOUNTS = 1024 };
    uint8_t *cells = copy_cells(work, grid);
    Ray *queue = work_alloc(work, ((size_t)grid_cells(grid) + 2) * sizeof *queue);
    if (!work_ok(work)) return UNREACHABLE;

    /* The start casts along both axes. */
    const uint32_t stride = (uint32_t)grid->stride;
    const uint32_t start = stride + (uint32_t)grid_index(grid, grid->start);
    const uint32_t goal = stride + (uint32_t)grid_index(grid, grid->goal);
    queue[0] = (Ray){2 * start, 0};
    queue[1] = (Ray){2 * start + 1, 0};

    /* The outer loop takes the rays of one number of mirrors at a time. */
    Ray *tail = queue + 2;
    for (uint32_t head = 0, mirrors = 0, accounted = 0; queue + head < tail; mirrors++) {
        for (const Ray *end = tail; queue + head < end; head++) {
            const uint32_t at = queue[head].state / 2;
            if (queue[head].state % 2) {
                if (cells[at] & LIT_UP_DOWN) continue;
                cells[at] |= LIT_UP_DOWN;
                tail = cast(cells, tail, at, stride, LIT_UP_DOWN, (Ray){0, head});
                tail = cast(cells, tail, at, -stride, LIT_UP_DOWN, (Ray){0, head});
            } else {
                if (cells[at] & LIT_ACROSS) continue;
                cells[at] |= LIT_ACROSS;
                tail = cast(cells, tail, at, 1, LIT_ACROSS, (Ray){1, head});
                tail = cast(cells, tail, at, -1u, LIT_ACROSS, (Ray){1, head});
            }

            /* Once the goal is lit, its ray is among those just queued. */
            if (cells[goal] != '.') {
                while ((--tail)->state / 2 != goal) continue;
                if (layout) place_mirrors(grid, queue, tail, layout);
                return mirrors;
            }

            if ((uint32_t)(tail - queue) < accounted + RAYS_BETWEEN_ACCOUNTS) continue;
            if (!work_spend(work, 6 * (tail - queue - accounted))) return UNREACHABLE;
            accounted = (uint32_t)(tail - queue);
        }
    }
    return UNREACHABLE;
}
