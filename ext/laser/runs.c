/* laser on a maze, a run at a time.
 *
 * In a LineMap one word holds all of almost any run. Counting zeros finds its ends, and a mask the
 * cells at which a mirror leads anywhere. One queue serves both sides, which take turns, one mirror
 * deeper each time. So the first run that both sides light is at the very edge of the resting
 * side's reach, and lies on a best path. */
#include "laser/laser.h"
#include "laser/line_map.h"

/* A beam that is to light the run through a cell. */
typedef struct {
    uint64_t cell; /* its bit on the beam's axis, and in the high half its bit on the other */
    uint64_t tag;  /* mirrors * ONE_MIRROR + axis * VERTICAL + FROM_START or FROM_GOAL */
} Beam;

enum { FROM_START = 1, FROM_GOAL = 2, SIDES = 3, VERTICAL = 4, ONE_MIRROR = 8 };

/* The run through a cell. */
enum { CENTRE = 24 };
typedef struct {
    size_t start;   /* its first bit */
    uint64_t turns; /* its other junctions; the cell itself is bit CENTRE */
    bool is_long;   /* too long for one word, so `turns` is left empty */
} Run;

typedef struct {
    Work *work;
    LineMap map;
    uint64_t step[2]; /* by axis, from a deflected Beam.cell to that of the run's next cell */
    uint8_t *lit;     /* the side that has lit the run that starts at bit 2n or 2n + 1 */
    Buffer queue;
    Beam *head, *tail;
    const Beam *full; /* from here on, a word's worth of beams might not fit */
} Search;

/* Drops the beams that are done, and grows if need be. */
static bool make_room(Search *search) {
    Buffer *queue = &search->queue;
    const size_t waiting = search->head ? (size_t)(search->tail - search->head) : 0;
    queue->size = waiting * sizeof(Beam);
    if (waiting) memmove(queue->data, search->head, queue->size);
    if (!buffer_reserve(queue, queue->size + 128 * sizeof(Beam))) return false;
    search->head = queue->data;
    search->tail = search->head + waiting;
    search->full = search->head + queue->capacity / sizeof(Beam) - 64;
    return work_spend(search->work, (int64_t)queue->capacity / 2);
}

/* A side that has no beam waiting has lit all that it can, and has not met the other. */
static bool both_sides_wait(const Search *search) {
    uint64_t tags = 0;
    for (const Beam *beam = search->head; beam < search->tail; beam++) tags |= beam->tag;
    return (tags & SIDES) == SIDES;
}

/* Queues a beam across each of `cells`, whose bit 0 is `offset` cells from the beam's own. */
ALWAYS_INLINE Beam *deflect(const Search *search, Beam *tail, Beam beam, uint64_t cells,
                            uint64_t offset) {
    const uint64_t turned = beam.cell << 32 | beam.cell >> 32;
    const uint64_t step = search->step[beam.tag / VERTICAL % 2];
    for (; cells; cells &= cells - 1)
        *tail++ = (Beam){turned + (offset + (uint64_t)first_bit(cells)) * step,
                         (beam.tag ^ VERTICAL) + ONE_MIRROR};
    return tail;
}

static bool deflect_long_run(Search *search, Beam beam, size_t at) {
    for (;; at += WINDOW) {
        const uint64_t cells = bitmap_window(search->map.open, at) & low_bits(WINDOW);
        const uint64_t run = cells & ~(cells + 1);
        const uint64_t turns = run & bitmap_window(search->map.junctions, at);
        if (search->tail >= search->full && !make_room(search)) return false;
        search->tail =
            deflect(search, search->tail, beam, turns, (uint64_t)at - (uint32_t)beam.cell);
        if (run != low_bits(WINDOW)) return true;
    }
}

static size_t long_run_start(const uint8_t *open, size_t at) {
    for (;; at -= WINDOW) {
        const uint64_t walls = ~bitmap_window(open, at - WINDOW) & low_bits(WINDOW);
        if (walls) return at - WINDOW + (size_t)last_bit(walls) + 1;
    }
}

ALWAYS_INLINE Run run_through(const uint8_t *open, const uint8_t *junctions, size_t at) {
    const uint64_t cell = (uint64_t)1 << CENTRE;
    const uint64_t walls = ~load_word(open + at / 8 - CENTRE / 8) >> at % 8;
    const uint64_t before = walls & (cell - 1), after = walls ^ before;
    if (__builtin_expect(!before || !after, 0)) return (Run){long_run_start(open, at), 0, true};
    const unsigned wall = (unsigned)last_bit(before);
    const uint64_t turns = bitmap_window(junctions - CENTRE / 8, at) & (after ^ (after - 1));
    return (Run){at - CENTRE + wall + 1, turns >> wall << wall & ~cell, false};
}

/* Works on locals, since a store to `lit` could alias any field. */
static int64_t light_runs(Search *search) {
    const uint8_t *open = search->map.open, *junctions = search->map.junctions;
    uint8_t *lit = search->lit;
    for (Beam *head = search->head, *tail = search->tail; head < tail;) {
        const Beam beam = *head++;
        const Run run = run_through(open, junctions, (uint32_t)beam.cell);
        const uint8_t lit_by = lit[run.start / 2], side = beam.tag & SIDES;
        if (lit_by == side) continue;
        if (lit_by) return (int64_t)(beam.tag / ONE_MIRROR) * 2 - (side == FROM_START);
        lit[run.start / 2] = side;

        tail = deflect(search, tail, beam, run.turns, (uint64_t)-CENTRE);
        if (__builtin_expect(!run.is_long && tail < search->full, 1)) continue;
        search->head = head;
        search->tail = tail;
        if (run.is_long && !deflect_long_run(search, beam, run.start)) break;
        if (search->tail >= search->full && !(both_sides_wait(search) && make_room(search))) break;
        head = search->head;
        tail = search->tail;
    }
    return UNREACHABLE;
}

int64_t KERNEL(laser_search_runs)(Work *work, const Grid *grid) {
    Search search = {.work = work, .queue = buffer_new(work)};
    const LineMap *map = &search.map;
    if (!KERNEL(line_map_build)(work, grid, &search.map)) return UNREACHABLE;
    search.lit = work_alloc_zeroed(work, map->size * 4);
    if (!search.lit || !make_room(&search)) return UNREACHABLE;

    for (uint64_t side = FROM_START; side <= FROM_GOAL; side++) {
        const Place end = side == FROM_START ? grid->start : grid->goal;
        for (int axis = 0; axis < 2; axis++) {
            const uint64_t cell = line_map_bit(map, axis, end) | line_map_bit(map, !axis, end)
                                                                     << 32;
            *search.tail++ = (Beam){cell, side + VERTICAL * (uint64_t)axis};
            search.step[axis] = 8 * map->pitch[!axis] + ((uint64_t)1 << 32);
        }
    }
    const int64_t mirrors = light_runs(&search);
    buffer_free(&search.queue);
    return mirrors;
}
