/* laser on a maze, a run at a time.
 *
 * In a LineMap one word holds all of almost any run. Counting zeros finds its ends, and a mask the
 * cells at which a mirror leads anywhere. One queue serves both sides, which take turns, one mirror
 * deeper each time. So the first run that both sides light is at the very edge of the resting
 * side's reach, and lies on a best path. */
#include "core/laser/laser.h"
#include "core/laser/line_map.h"

/* A beam that is to light the run through a cell. It is two words, so that one addition can move a
 * cell on both axes, and one turn a beam and count its mirror.
 *
 *            63                      32 31                         0
 *     cell  | its bit on the other axis | its bit on the beam's axis |
 *
 *            63        3      2         1            0
 *     tag   | mirrors   | VERTICAL | FROM_GOAL | FROM_START |
 */
typedef struct {
    uint64_t cell, tag;
} Beam;

typedef ARRAY_OF(Beam) Beams;

enum { FROM_START = 1, FROM_GOAL = 2, SIDES = 3, VERTICAL = 4, ONE_MIRROR = 8 };

static inline uint64_t both_bits(uint64_t own, uint64_t other) { return own | other << 32; }
static inline uint32_t own_bit(Beam beam) { return (uint32_t)beam.cell; }

/* The run through a cell is read from one word, which has the cell at bit CENTRE:
 *
 *     bit     0                 CENTRE                         63
 *     walls   . . # . . # . . . . . x . . . . . . # . # . . . .
 *                       ^ the last before         ^ the first after
 */
enum { CENTRE = 24 };
typedef struct {
    size_t start;   /* its first bit */
    uint64_t turns; /* its other junctions; the cell itself is bit CENTRE */
    bool is_long;   /* too long for one word, so `turns` is left empty */
} Run;

typedef struct {
    Work *work;
    LineMap map;
    uint64_t step[AXES]; /* by axis, from a deflected Beam.cell to that of the run's next cell */
    uint8_t
        *lit; /* by a run's first bit / 2, the side that has lit it; no two start side by side */
    Beams queue;
    Beam *head, *tail;
    const Beam *full; /* from here on, a word's worth of beams might not fit */
} Search;

/* Drops the beams that are done, and grows if need be. */
static bool make_room(Search *search) {
    enum { MOST_FROM_A_WORD = 64 };
    Beams *queue = &search->queue;
    queue->count = search->head ? (int)(search->tail - search->head) : 0;
    if (queue->count) memmove(queue->each, search->head, (size_t)queue->count * sizeof(Beam));

    search->tail = ARRAY_RESERVE(queue, queue->count + 2 * MOST_FROM_A_WORD);
    if (!search->tail) return false;
    search->head = queue->each;
    search->full = search->head + queue->room - MOST_FROM_A_WORD;
    return work_spend(search->work, 8 * (int64_t)queue->room);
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
    const uint64_t turned = both_bits(beam.cell >> 32, own_bit(beam));
    const uint64_t step = search->step[beam.tag / VERTICAL % 2];
    for (; cells; cells = without_first_bit(cells))
        *tail++ = (Beam){turned + (offset + (uint64_t)first_bit(cells)) * step,
                         (beam.tag ^ VERTICAL) + ONE_MIRROR};
    return tail;
}

/* The same for a run of any length, a window at a time from its first bit. */
static bool deflect_long_run(Search *search, Beam beam, size_t at) {
    for (;; at += WINDOW) {
        const uint64_t cells = bitmap_window(search->map.open, at) & low_bits(WINDOW);
        const uint64_t run = cells & ~(cells + 1); /* the ones below the first zero */
        const uint64_t turns = run & bitmap_window(search->map.junctions, at);
        if (search->tail >= search->full && !make_room(search)) return false;
        search->tail = deflect(search, search->tail, beam, turns, (uint64_t)at - own_bit(beam));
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
    if (UNLIKELY(!before || !after)) return (Run){long_run_start(open, at), 0, true};

    /* Keep the junctions between the two walls. */
    const unsigned wall_before = (unsigned)last_bit(before);
    const uint64_t up_to_wall_after = after ^ (after - 1);
    const uint64_t turns = bitmap_window(junctions - CENTRE / 8, at) & up_to_wall_after;
    return (Run){at - CENTRE + wall_before + 1, turns >> wall_before << wall_before & ~cell, false};
}

/* The start's side goes first. So when its beam meets the goal's side, that has one mirror fewer,
 * and when the goal's beam meets the start's side, that has as many. */
static int64_t mirrors_on_meeting(Beam beam) {
    return (int64_t)(beam.tag / ONE_MIRROR) * 2 - ((beam.tag & SIDES) == FROM_START);
}

/* Works on locals, since a store to `lit` could alias any field. */
static int64_t light_runs(Search *search) {
    const uint8_t *open = search->map.open, *junctions = search->map.junctions;
    uint8_t *lit = search->lit;
    for (Beam *head = search->head, *tail = search->tail; head < tail;) {
        const Beam beam = *head++;
        const Run run = run_through(open, junctions, own_bit(beam));
        const uint8_t lit_by = lit[run.start / 2], side = beam.tag & SIDES;
        if (lit_by == side) continue;
        if (lit_by) return mirrors_on_meeting(beam);

        lit[run.start / 2] = side;
        tail = deflect(search, tail, beam, run.turns, (uint64_t)-CENTRE);
        if (LIKELY(!run.is_long && tail < search->full)) continue;

        /* The rare cases: a long run, or a full queue. Either may move the queue. */
        search->head = head;
        search->tail = tail;
        if (run.is_long && !deflect_long_run(search, beam, run.start)) break;
        if (search->tail >= search->full && !(both_sides_wait(search) && make_room(search))) break;
        head = search->head;
        tail = search->tail;
    }
    return UNREACHABLE;
}

static void queue_end(Search *search, Place end, uint64_t side) {
    for (int axis = 0; axis < AXES; axis++) {
        const uint64_t cell = both_bits(line_map_bit(&search->map, axis, end),
                                        line_map_bit(&search->map, !axis, end));
        *search->tail++ = (Beam){cell, side + VERTICAL * (uint64_t)axis};
    }
}

int64_t KERNEL_NAME(laser_search_runs)(Work *work, const Grid *grid) {
    Search search = {.work = work, .queue.work = work};
    const LineMap *map = &search.map;
    if (!KERNEL_NAME(line_map_build)(work, grid, &search.map)) return UNREACHABLE;
    assert(map->size <= UINT32_MAX / 8); /* so a cell's bit fits half a word */
    search.lit = work_alloc_zeroed(work, map->size * 8 / 2);
    if (!search.lit || !make_room(&search)) return UNREACHABLE;

    /* The next cell of a run is the next bit on its axis, and the next line on the other. */
    for (int axis = 0; axis < AXES; axis++) search.step[axis] = both_bits(8 * map->pitch[!axis], 1);
    queue_end(&search, grid->start, FROM_START);
    queue_end(&search, grid->goal, FROM_GOAL);

    const int64_t mirrors = light_runs(&search);
    ARRAY_FREE(&search.queue);
    return mirrors;
}
