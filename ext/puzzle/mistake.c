#include "puzzle/mistake.h"

#include <inttypes.h>

typedef struct {
    int index;
    int heading;
    int cuts;
    int64_t cost;
} Arrival;

typedef struct {
    const PlainSearch *search;
    const Grid *grid;
    int k;
    int64_t *table; /* by state, 0 or how far its cheapest arrival is below `infinity` */
    int64_t infinity;
    int64_t best;     /* the cheapest arrival at the goal */
    Buffer now, next; /* the queue: this round's arrivals, and the next one's */
} Searcher;

bool mistake_check_limits(Work *work, int64_t cells, int64_t k) {
    return cells * (k + 1) <= MAX_PLAIN_STATES ||
           work_fail(work,
                     "%" PRId64 " cells with k = %" PRId64 " is too much for the wrong algorithms: "
                     "the limit is cells × (k + 1) ≤ 2^%d",
                     cells, k, MAX_PLAIN_STATES_LOG2);
}

/* The k beyond which nothing changes, since every blocked cell is cut. */
static int useful_k(const Problem *problem) {
    const Grid *grid = &problem->grid;
    int blocked = grid_cells(grid);
    for (int at = 0; at < grid->size; at += 64)
        blocked -= count_bits(load_word(grid->open + at / 8));
    return (int)smaller(problem->k, blocked);
}

bool mistake_check_problem(Work *work, const Problem *problem) {
    return mistake_check_limits(work, grid_cells(&problem->grid), useful_k(problem));
}

static int64_t *entry_of(const Searcher *searcher, Arrival arrival) {
    const PlainSearch *search = searcher->search;
    const int level = search->ignores_cuts ? 0 : arrival.cuts * searcher->grid->size;
    const int cell = level + arrival.index;
    return &searcher->table[search->ignores_heading ? cell : cell * HEADINGS + arrival.heading];
}

ALWAYS_INLINE void arrive(Searcher *searcher, Arrival arrival, Buffer *queue) {
    const PlainSearch *search = searcher->search;
    int64_t *entry = entry_of(searcher, arrival);
    const int64_t margin = searcher->infinity - arrival.cost;
    if (search->expands_once || search->queues_once ? *entry != 0 : margin <= *entry) return;
    if (!search->expands_once) *entry = margin;
    if (arrival.index == grid_index(searcher->grid, searcher->grid->goal))
        searcher->best = smaller(searcher->best, arrival.cost);
    else
        buffer_add(queue, &arrival, sizeof arrival);
}

static void make_moves(Searcher *searcher, Arrival from) {
    const PlainSearch *search = searcher->search;
    const Grid *grid = searcher->grid;
    const int steps[HEADINGS] = {-grid->stride, 1, grid->stride, -1};
    for (const Move *move = search->moves; move->turn || move->goes_on; move++) {
        Arrival to = {from.index, (from.heading + move->turn) % HEADINGS, from.cuts,
                      from.cost + move->cost};
        if (move->goes_on) {
            to.index += steps[to.heading];
            if (!grid_is_cell(grid, to.index)) continue;
            to.cuts += !grid_is_open(grid, to.index);
            if (to.cuts >
                (search->about_turn_never_cuts && move->turn == 2 ? from.cuts : searcher->k))
                continue;
        }
        if (to.cost < searcher->best)
            arrive(searcher, to,
                   move->cost || search->plain_queue ? &searcher->next : &searcher->now);
    }
}

static void expand(Searcher *searcher, Arrival from) {
    const PlainSearch *search = searcher->search;
    int64_t *entry = entry_of(searcher, from);
    if (search->expands_once) {
        if (*entry) return;
        *entry = 1;
    } else if (search->reads_cost_in_table) {
        from.cost = searcher->infinity - *entry;
    } else if (!search->ignores_heading && !search->ignores_cuts &&
               searcher->infinity - *entry < from.cost) {
        return; /* a cheaper arrival does all that this one could */
    }
    make_moves(searcher, from);
}

static void run_rounds(Work *work, Searcher *searcher) {
    while (searcher->now.size || searcher->next.size) {
        for (size_t i = 0; i < searcher->now.size / sizeof(Arrival); i++) {
            expand(searcher, ((Arrival *)searcher->now.data)[i]);
            if (!work_spend(work, 20)) return;
        }
        const Buffer done = searcher->now;
        searcher->now = searcher->next;
        searcher->next = done;
        searcher->next.size = 0;
    }
}

int64_t plain_search(Work *work, const Problem *problem, const PlainSearch *search) {
    const Grid *grid = &problem->grid;
    const Place start = {grid->start.row,
                         search->starts_on_diagonal ? grid->start.row : grid->start.col};
    if (!grid_holds(grid, start)) return UNREACHABLE;

    const Mark mark = work->mark;
    const int k = (int)larger(0, smaller(useful_k(problem) + 1, problem->k) + search->extra_cuts);
    const int64_t infinity = search->infinity ? search->infinity : INT64_MAX;
    const size_t states = (size_t)grid->size * (search->ignores_cuts ? 1 : (size_t)k + 1) *
                          (search->ignores_heading ? 1 : HEADINGS);
    Searcher searcher = {search,
                         grid,
                         k,
                         work_alloc_zeroed(work, states * sizeof(int64_t)),
                         infinity,
                         infinity,
                         buffer_new(work),
                         buffer_new(work)};
    if (!searcher.table) return UNREACHABLE;

    if (place_equals(start, grid->goal)) searcher.best = search->first_cost;
    for (int heading = 0; heading < HEADINGS; heading++) {
        const Arrival first = {grid_index(grid, start), heading, 0, search->first_cost};
        if (!(search->headings >> heading & 1)) continue;
        *entry_of(&searcher, first) = infinity - first.cost;
        make_moves(&searcher, first);
    }
    run_rounds(work, &searcher);
    buffer_free(&searcher.now);
    buffer_free(&searcher.next);
    work_rewind(work, mark);
    if (searcher.best == infinity) return UNREACHABLE;
    return search->tie_break ? searcher.best % search->tie_break : searcher.best;
}
