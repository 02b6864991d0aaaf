#include "core/puzzle/plain_search.h"

#include <inttypes.h>

typedef struct {
    const PlainSearch *search;
    MoveOrder order;
    const Grid *grid;
    int goal; /* its index */
    int k;
    int64_t infinity;
    int64_t *margins; /* by state, how far its cheapest arrival is below `infinity`; 0 at first */
    bool *closed;     /* by index, if the search closes cells */
    int *most_left; /* by state, 1 + the most cuts that an arrival had left, if it keeps two minima
                     */
    int64_t best;   /* the cheapest arrival at the goal */
    Arrivals queue;

    /* Every entry of a heap can change how its ties fall. So a heap gets the start, the goal and
     * the arrivals that are too dear to matter, as a student's would. */
    bool keeps_all;
} Searcher;

bool plain_search_check_size(Work *work, int64_t cells, int64_t k) {
    return cells * (k + 1) <= MAX_PLAIN_STATES ||
           work_fail(work,
                     "%lld cells with k = %lld is too much for the wrong algorithms: "
                     "the limit is cells × (k + 1) ≤ 2^%d",
                     (long long)cells, (long long)k, MAX_PLAIN_STATES_LOG2);
}

/* The k beyond which nothing changes, since every blocked cell is cut. */
static int useful_k(const Problem *problem) {
    return (int)smaller(problem->k, grid_count_blocked(&problem->grid));
}

bool plain_search_check_problem(Work *work, const Problem *problem) {
    return plain_search_check_size(work, grid_cells(&problem->grid), useful_k(problem));
}

static size_t count_states(const Searcher *searcher) {
    const PlainSearch *search = searcher->search;
    const size_t levels = search->ignores_cuts ? 1 : (size_t)searcher->k + 1;
    return (size_t)searcher->grid->size * levels * (search->ignores_heading ? 1 : HEADINGS);
}

static int64_t *margin_of(const Searcher *searcher, Arrival arrival) {
    const PlainSearch *search = searcher->search;
    const int level = search->ignores_cuts ? 0 : arrival.cuts;
    const int cell = level * searcher->grid->size + arrival.index;

    return &searcher->margins[search->ignores_heading ? cell : cell * HEADINGS + arrival.heading];
}

static bool is_at_goal(const Searcher *searcher, Arrival arrival) {
    return arrival.index == searcher->goal;
}

/* Whether no arrival in this state has had as few cuts. */
static bool note_cuts(Searcher *searcher, const int64_t *margin, Arrival arrival) {
    int *most_left = &searcher->most_left[margin - searcher->margins];
    if (searcher->k - arrival.cuts < *most_left) return false;
    *most_left = searcher->k - arrival.cuts + 1;
    return true;
}

/* Queues an arrival, unless the table shuts it out. */
ALWAYS_INLINE void arrive(Searcher *searcher, Arrival arrival, int64_t move_cost) {
    const PlainSearch *search = searcher->search;
    int64_t *known = margin_of(searcher, arrival);
    const int64_t margin = searcher->infinity - arrival.cost;
    const bool is_once_only = search->expands_once || search->queues_once;
    const bool is_cheaper = is_once_only ? *known == 0 : margin + search->queues_ties > *known;
    const bool has_fewer_cuts = search->keeps_two_minima && note_cuts(searcher, known, arrival);
    if (!is_cheaper && !has_fewer_cuts) return;
    if (search->closes_cells && searcher->closed[arrival.index]) return;
    if (is_cheaper && !search->expands_once) *known = margin;

    if (!is_at_goal(searcher, arrival) || searcher->keeps_all)
        arrivals_add(&searcher->queue, arrival, move_cost);
    if (is_at_goal(searcher, arrival) &&
        (!search->stops_at_first_sight || searcher->best == searcher->infinity))
        searcher->best = smaller(searcher->best, arrival.cost);
}

ALWAYS_INLINE void make_moves(Searcher *searcher, Arrival from, bool may_turn) {
    const PlainSearch *search = searcher->search;
    const Grid *grid = searcher->grid;
    const int steps[HEADINGS] = {-grid->stride, 1, grid->stride, -1};
    for (int i = 0; i < searcher->order.count; i++) {
        const Move *move = &searcher->order.moves[from.heading][i];
        if (move->turn && !may_turn) continue;
        Arrival to = from;
        to.heading = (from.heading + (int)move->turn) % HEADINGS;
        to.cost += move->cost;

        if (move->goes_on) {
            to.index += steps[to.heading];
            if (!grid_is_cell(grid, to.index)) continue;
            if (search->is_in_bounds && !search->is_in_bounds(grid, grid_place(grid, to.index)))
                continue;
            to.cuts += !grid_is_open(grid, to.index);
            const bool may_cut = !(search->about_turn_never_cuts && move->turn == ABOUT);
            if (to.cuts > (may_cut ? searcher->k : from.cuts)) continue;
        }

        if (to.cost < searcher->best || searcher->keeps_all) arrive(searcher, to, move->cost);
    }
}

static void expand(Searcher *searcher, Arrival from) {
    const PlainSearch *search = searcher->search;
    int64_t *known = margin_of(searcher, from);
    const bool has_whole_table = !search->ignores_heading && !search->ignores_cuts;
    if (search->expands_once) {
        if (*known) return;
        *known = 1;
    } else if (search->reads_cost_in_table) {
        from.cost = searcher->infinity - *known;
    } else if (has_whole_table && searcher->infinity - *known < from.cost) {
        return; /* a cheaper arrival does all that this one could */
    }

    if (search->closes_cells) searcher->closed[from.index] = true;
    make_moves(searcher, from, true);
}

/* How many arrivals a search may take. The floor lets it finish on any grid of contest size, and
 * the rest on random ones up to the limit. */
int64_t plain_search_budget(const Problem *problem) {
    enum { FLOOR = 1 << 24, FOR_EACH_CELL_AND_CUT = 128 };
    return FLOOR +
           (int64_t)FOR_EACH_CELL_AND_CUT * grid_cells(&problem->grid) * (useful_k(problem) + 1);
}

/* Empties the queue, and returns what the search then answers. */
static int64_t search_on(Work *work, Searcher *searcher, int64_t budget, int64_t *shared) {
    const PlainSearch *search = searcher->search;
    Arrival arrival;
    for (int64_t taken = 1, copies = 0; arrivals_take(&searcher->queue, &arrival);
         taken++, --*shared) {
        if (is_at_goal(searcher, arrival)) break;
        copies += arrival.copies;
        if (search->queues_ties && copies > ARRIVALS_IN_A_SECOND) return TOO_SLOW;
        expand(searcher, arrival);
        if (taken > budget || !work_spend(work, 20)) return GAVE_UP;
    }

    if (searcher->best == searcher->infinity) return UNREACHABLE;
    return search->tie_break ? searcher->best % search->tie_break : searcher->best;
}

static void set_out(Searcher *searcher, Place start) {
    const PlainSearch *search = searcher->search;
    if (grid_index(searcher->grid, start) == searcher->goal) searcher->best = search->first_cost;

    /* Those who go by the compass, and may start any way, just step to each neighbour. */
    const bool may_turn = !search->sets_out_straight &&
                          !(searcher->order.is_by_compass && search->headings == ANY_HEADING);
    for (int i = 0; i < HEADINGS; i++) {
        const int heading = searcher->order.starts[i];
        if (!(search->headings >> heading & 1)) continue;
        const Arrival first = {grid_index(searcher->grid, start), heading, .copies = 1,
                               .cost = search->first_cost};
        *margin_of(searcher, first) = searcher->infinity - first.cost;
        if (searcher->keeps_all && may_turn && !search->expands_once)
            arrivals_add(&searcher->queue, first, 0);
        else
            make_moves(searcher, first, may_turn);
    }
}

int plain_search_orders(const PlainSearch *search) {
    const bool ties_matter = search->ignores_heading || search->ignores_cuts ||
                             search->queues_once || search->closes_cells ||
                             search->stops_at_first_sight;
    if (!ties_matter || search->queue == OLDEST_FIRST_MERGING) return 1;
    return move_orders(search->moves) * (search->headings == ANY_HEADING ? 2 : 1);
}

int64_t plain_search(Work *work, const Problem *problem, const PlainSearch *search, int order,
                     int64_t *shared) {
    const Grid *grid = &problem->grid;
    const int orders = move_orders(search->moves);
    const bool goes_backward = search->goes_backward != (order >= orders);
    Place start = goes_backward ? grid->goal : grid->start;
    const Place goal = goes_backward ? grid->start : grid->goal;
    if (search->start_read_as) start = search->start_read_as(start);
    if (!grid_holds(grid, start)) return UNREACHABLE;

    /* A k with cuts to spare keeps one of them, so that one cut too few does no harm. */
    const int64_t k = smaller(problem->k, useful_k(problem) + 1);
    Searcher searcher = {
        .search = search,
        .order = move_order(search->moves, order % orders),
        .grid = grid,
        .goal = grid_index(grid, goal),
        .k = (int)larger(0, k + search->extra_cuts),
        .infinity = search->infinity ? search->infinity : INT64_MAX / 2,
        .queue = arrivals_new(work, search->queue),
    };
    searcher.best = searcher.infinity;
    searcher.keeps_all = arrivals_are_in_heap(&searcher.queue);
    const Mark mark = work->mark;
    searcher.margins = work_alloc_zeroed(work, count_states(&searcher) * sizeof *searcher.margins);
    if (search->closes_cells) searcher.closed = work_alloc_zeroed(work, (size_t)grid->size);
    if (search->keeps_two_minima)
        searcher.most_left = work_alloc_zeroed(work, count_states(&searcher) * sizeof(int));
    if (!work_ok(work)) return UNREACHABLE;

    set_out(&searcher, start);
    *shared -= (int64_t)count_states(&searcher); /* which have been cleared */
    const int64_t answer = search_on(work, &searcher, plain_search_budget(problem), shared);
    arrivals_free(&searcher.queue);
    work_rewind(work, mark);
    return answer;
}
