/* The laser problem as a study group might hand it in: a few ways to search, each with the
 * mistakes that come naturally to it. A program makes one mistake at most. */
#include "pool.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

enum { MAX_SIDE = 100, UNREACHED = 1000000000 };
enum { UP, RIGHT, DOWN, LEFT, HEADINGS };
static const int row_change[HEADINGS] = {-1, 0, 1, 0}, col_change[HEADINGS] = {0, 1, 0, -1};

typedef enum {
    NO_BUG,

    /* In reading the board and moving on it. */
    SIDES_SWAPPED,    /* reads the height before the width */
    ONE_C_PER_ROW,    /* looks for a C only once in each row */
    THREE_WAYS_OUT,   /* leaves the source in only the first three headings */
    TABLE_TOO_SHORT,  /* counts rows from 1 in a table of 100 */
    STAYS_NEAR,       /* never goes more than a cell outside the box around the two Cs */
    TURN_BY_DISTANCE, /* charges the difference of the headings, so up to left costs 3 */

    /* In the search with a cost for each cell and heading. */
    FIRST_PUSH_WINS,  /* never lowers a cost once it is set */
    STOPS_ON_SIGHT,   /* answers when the target is pushed, not when it is popped */
    STOPS_TOO_EARLY,  /* answers at the first pop of the target, though the queue is plain */
    CLOSES_CELL,      /* expands a cell for only the first heading that is popped */
    AREA_AS_INFINITY, /* guesses that fewer than half of the cells can hold mirrors */
    QUEUE_TOO_SHORT,  /* keeps the queue in an array with one place for each cell */
    WRONG_STRIDE,     /* numbers the cells by row * height + column */

    /* In the searches with one cost for each cell. */
    DROPS_TIES,      /* ignores an equally cheap arrival, which may face a better way */
    TIE_OVERWRITES,  /* keeps the heading in the table, where a tie replaces it */
    KEEPS_ONE_TIE,   /* lets two arrivals share a cost, even if both face the same way */
    KEEPS_EVERY_TIE, /* follows each of the equally cheap paths, however many they are */
    RECURSION_LIMIT, /* recurses in a language that allows 1000 calls */

    /* In casting rays. */
    RAY_STOPS_AT_LIT, /* ends a ray at a cell that another ray has lit */
    RAY_STOPS_AT_TWO, /* crosses one lit cell, but takes two in a row for a finished line */
    BYTE_COSTS,       /* keeps the costs in bytes */
} Bug;

typedef struct {
    int row, col;
} Cell;

typedef struct {
    Run *run;
    Bug bug;
    int width, height;
    char grid[MAX_SIDE][MAX_SIDE + 1];
    Cell source, target;
    int order[HEADINGS]; /* in which the headings are tried */
    int infinity;

    /* These go by cell_number. */
    int cost[MAX_SIDE * MAX_SIDE][HEADINGS]; /* one cost for a whole cell goes in [0] */
    int visits[MAX_SIDE * MAX_SIDE];
    int heading[MAX_SIDE * MAX_SIDE];
} Search;

static int min(int a, int b) { return a < b ? a : b; }
static int max(int a, int b) { return a > b ? a : b; }

static void find_ends(Search *s) {
    Cell ends[2] = {{0, 0}, {0, 0}};
    int found = 0;
    for (int row = 0; row < s->height; row++) {
        read_word(s->run, s->grid[row], sizeof s->grid[row]);
        for (int col = 0; s->grid[row][col]; col++) {
            if (s->grid[row][col] != 'C') continue;
            ends[min(found++, 1)] = (Cell){row, col};
            if (s->bug == ONE_C_PER_ROW) break;
        }
    }
    const int start = choose(s->run, 2);
    s->source = ends[start];
    s->target = ends[1 - start];
}

/* Reads the file and clears the tables. Chooses the C to start from and the order of headings. */
static void prepare(Search *s, Run *run, Bug bug) {
    s->run = run;
    s->bug = bug;
    const int first = read_int(run), second = read_int(run);
    s->width = bug == SIDES_SWAPPED ? second : first;
    s->height = bug == SIDES_SWAPPED ? first : second;
    if (bug == SIDES_SWAPPED && s->width > first) crash(run); /* runs off the end of a row */
    find_ends(s);
    choose_order(run, s->order);

    s->infinity = bug == AREA_AS_INFINITY ? s->width * s->height / 2 : UNREACHED;
    const int stride = bug == WRONG_STRIDE ? max(s->width, s->height) : s->width;
    for (int cell = 0; cell < s->height * stride; cell++) {
        for (int heading = 0; heading < HEADINGS; heading++) s->cost[cell][heading] = s->infinity;
        s->visits[cell] = 0;
    }
}

static int cell_number(const Search *s, Node at) {
    return at.row * (s->bug == WRONG_STRIDE ? s->height : s->width) + at.col;
}

static int *cell_cost(Search *s, Node at) { return &s->cost[cell_number(s, at)][0]; }
static int *state_cost(Search *s, Node at) { return &s->cost[cell_number(s, at)][at.heading]; }

static bool is_at(Node at, Cell cell) { return at.row == cell.row && at.col == cell.col; }
static bool is_near(int x, int a, int b) { return min(a, b) - 1 <= x && x <= max(a, b) + 1; }

static bool is_open(const Search *s, Node at) {
    if (at.row < 0 || at.row >= s->height || at.col < 0 || at.col >= s->width) return false;
    if (s->grid[at.row][at.col] == '*') return false;
    if (s->bug == TABLE_TOO_SHORT && at.row + 1 == MAX_SIDE) crash(s->run);
    return s->bug != STAYS_NEAR || (is_near(at.row, s->source.row, s->target.row) &&
                                    is_near(at.col, s->source.col, s->target.col));
}

static Node at_source(const Search *s, int heading) {
    return (Node){.row = s->source.row, .col = s->source.col, .heading = heading};
}

/* One cell further on. A turn costs a mirror, except in leaving the source. */
static Node moved(const Search *s, Node from, int heading) {
    int mirrors = heading != from.heading;
    if (s->bug == TURN_BY_DISTANCE) mirrors = abs(heading - from.heading);
    if (is_at(from, s->source)) mirrors = 0;
    return (Node){from.cost + mirrors, from.row + row_change[heading],
                  from.col + col_change[heading], heading};
}

static void print_answer(Search *s) {
    const Node target = {.row = s->target.row, .col = s->target.col};
    const int *costs = s->cost[cell_number(s, target)];
    print(s->run, "%d\n", min(min(costs[UP], costs[RIGHT]), min(costs[DOWN], costs[LEFT])));
}

/* A plain queue, a deque with the free moves in front, or one of three heaps. */
typedef enum { PLAIN, DEQUE, STABLE_HEAP, TUPLE_HEAP, COST_HEAP, QUEUES } Queue;

static Queue any_queue(Run *run) { return choose(run, QUEUES); }
static Queue cheapest_first(Run *run) { return DEQUE + choose(run, QUEUES - DEQUE); }

static void start_queue(Search *s, Queue queue) {
    static const Discipline disciplines[QUEUES] = {FIFO, FIFO, HEAP_OLDEST, HEAP_LOWEST_TUPLE,
                                                   HEAP_COST_ONLY};
    queue_reset(s->run, disciplines[queue]);
    push(s->run, at_source(s, UP));
    *cell_cost(s, at_source(s, UP)) = 0;
}

static void enqueue(Search *s, Queue queue, Node from, Node to) {
    if (queue == DEQUE && to.cost == from.cost) {
        push_front(s->run, to);
    } else {
        push(s->run, to);
    }
    if (s->bug == QUEUE_TOO_SHORT && s->run->pushes > MAX_SIDE * MAX_SIDE) crash(s->run);
}

/* BFS, 0-1 BFS or Dijkstra with a cost for each cell and heading. */
static void search_states(Run *run, Bug bug, Queue queue) {
    Search s;
    prepare(&s, run, bug);
    start_queue(&s, queue);
    for (Node at; pop(run, &at);) {
        if (is_at(at, s.target) && (queue != PLAIN || bug == STOPS_TOO_EARLY)) {
            print(run, "%d\n", at.cost);
            return;
        }
        if (at.cost > *state_cost(&s, at)) continue;
        if (bug == CLOSES_CELL && s.visits[cell_number(&s, at)]++ > 0) continue;

        for (int i = 0; i < HEADINGS && step(run); i++) {
            const Node to = moved(&s, at, s.order[i]);
            if (!is_open(&s, to) || to.cost >= *state_cost(&s, to)) continue;
            if (bug == THREE_WAYS_OUT && is_at(at, s.source) && i == 3) continue;
            if (bug == FIRST_PUSH_WINS && *state_cost(&s, to) != s.infinity) continue;
            if (bug == STOPS_ON_SIGHT && is_at(to, s.target)) {
                print(run, "%d\n", to.cost);
                return;
            }
            *state_cost(&s, to) = to.cost;
            enqueue(&s, queue, at, to);
        }
    }
    print_answer(&s);
}

/* Records an arrival in a table with one cost for each cell. False if it is not to be followed. */
static bool arrive(Search *s, Node at) {
    if (!is_open(s, at) || at.cost > *cell_cost(s, at)) return false;
    const int cell = cell_number(s, at);
    if (at.cost < *cell_cost(s, at)) {
        s->visits[cell] = 0;
    } else if (s->bug == DROPS_TIES || (s->bug == KEEPS_ONE_TIE && s->visits[cell] == 2) ||
               (s->bug == TIE_OVERWRITES && s->heading[cell] == at.heading)) {
        return false;
    }
    *cell_cost(s, at) = at.cost;
    s->visits[cell]++;
    s->heading[cell] = at.heading;
    return true;
}

/* BFS, 0-1 BFS or Dijkstra with one cost for each cell. */
static void search_cells(Run *run, Bug bug, Queue queue) {
    Search s;
    prepare(&s, run, bug);
    start_queue(&s, queue);
    s.heading[cell_number(&s, at_source(&s, UP))] = UP;
    for (Node at; pop(run, &at);) {
        if (at.cost > *cell_cost(&s, at)) continue;
        if (bug == TIE_OVERWRITES) at.heading = s.heading[cell_number(&s, at)];
        for (int i = 0; i < HEADINGS && step(run); i++) {
            const Node to = moved(&s, at, s.order[i]);
            if (arrive(&s, to)) enqueue(&s, queue, at, to);
        }
    }
    print_answer(&s);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void descend(Search *s, const Node *at, int depth) {
    if (s->bug == RECURSION_LIMIT && depth > 1000) crash(s->run);
    if (!arrive(s, *at) || is_at(*at, s->target)) return;
    for (int i = 0; i < HEADINGS && step(s->run); i++) {
        const Node to = moved(s, *at, s->order[i]);
        if (!is_at(to, s->source)) descend(s, &to, depth + 1);
    }
}

/* Recursive DFS with one cost for each cell. */
static void search_depth_first(Run *run, Bug bug) {
    Search s;
    prepare(&s, run, bug);
    const Node source = at_source(&s, UP);
    descend(&s, &source, 1);
    print_answer(&s);
}

/* Lights the cells in a straight line, and queues them as places for the next mirror. */
static void cast_ray(Search *s, Node from, int heading) {
    Node at = moved(s, from, heading);
    at.cost = is_at(from, s->source) ? 0 : from.cost + 1;
    if (s->bug == BYTE_COSTS) at.cost %= 256;

    int lit_in_a_row = 0;
    for (; is_open(s, at) && !is_at(at, s->source) && step(s->run); at = moved(s, at, heading)) {
        int *cost = cell_cost(s, at);
        lit_in_a_row = *cost == UNREACHED ? 0 : lit_in_a_row + 1;
        if (s->bug == RAY_STOPS_AT_LIT && lit_in_a_row == 1) return;
        if (s->bug == RAY_STOPS_AT_TWO && lit_in_a_row == 2) return;
        if (*cost == UNREACHED) {
            *cost = at.cost;
            push(s->run, at);
        }
    }
}

/* BFS in which a move is a whole straight line. */
static void search_rays(Run *run, Bug bug) {
    Search s;
    prepare(&s, run, bug);
    start_queue(&s, PLAIN);
    for (Node at; pop(run, &at) && !is_at(at, s.target);) {
        for (int i = 0; i < HEADINGS; i++) cast_ray(&s, at, s.order[i]);
    }
    print_answer(&s);
}

/* Offers the neighbours of one state a lower cost. True if any took it. */
static bool relax(Search *s, Node at) {
    bool has_changed = false;
    at.cost = *state_cost(s, at);
    for (int i = 0; i < HEADINGS && step(s->run); i++) {
        const Node to = moved(s, at, s->order[i]);
        if (!is_open(s, to) || to.cost >= *state_cost(s, to)) continue;
        *state_cost(s, to) = to.cost;
        has_changed = true;
    }
    return has_changed;
}

/* Does without a queue: sweeps the whole table until nothing changes, which is slow. */
static void sweeps(Run *run) {
    Search s;
    prepare(&s, run, NO_BUG);
    *state_cost(&s, at_source(&s, UP)) = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int cell = 0; cell < s.width * s.height && step(run); cell++) {
            Node at = {.row = cell / s.width, .col = cell % s.width};
            for (; at.heading < HEADINGS; at.heading++) has_changed |= relax(&s, at);
        }
    }
    print_answer(&s);
}

/* Dijkstra without a heap: scans the whole table for each next state, which is slow. */
static void linear_scans(Run *run) {
    Search s;
    prepare(&s, run, NO_BUG);
    *state_cost(&s, at_source(&s, UP)) = 0;
    int *closed_headings = s.visits; /* a bit for each */
    while (step(run)) {
        Node best = {.cost = UNREACHED};
        for (int state = 0; state < s.width * s.height * HEADINGS && step(run); state++) {
            const int cell = state / HEADINGS, heading = state % HEADINGS;
            if (s.cost[cell][heading] >= best.cost) continue;
            if (closed_headings[cell] & (1 << heading)) continue;
            best = (Node){s.cost[cell][heading], cell / s.width, cell % s.width, heading};
        }
        if (best.cost == UNREACHED || is_at(best, s.target)) break;
        closed_headings[cell_number(&s, best)] |= 1 << best.heading;
        relax(&s, best);
    }
    print_answer(&s);
}

static void sides_swapped(Run *run) { search_rays(run, SIDES_SWAPPED); }
static void one_c_per_row(Run *run) { search_states(run, ONE_C_PER_ROW, DEQUE); }
static void three_ways_out(Run *run) { search_states(run, THREE_WAYS_OUT, TUPLE_HEAP); }
static void table_too_short(Run *run) { search_states(run, TABLE_TOO_SHORT, PLAIN); }
static void stays_near(Run *run) { search_states(run, STAYS_NEAR, DEQUE); }
static void turn_by_distance(Run *run) { search_states(run, TURN_BY_DISTANCE, COST_HEAP); }
static void first_push_wins(Run *run) { search_states(run, FIRST_PUSH_WINS, any_queue(run)); }
static void stops_on_sight(Run *run) { search_states(run, STOPS_ON_SIGHT, cheapest_first(run)); }
static void stops_too_early(Run *run) { search_states(run, STOPS_TOO_EARLY, PLAIN); }
static void closes_cell(Run *run) { search_states(run, CLOSES_CELL, cheapest_first(run)); }
static void area_as_infinity(Run *run) { search_states(run, AREA_AS_INFINITY, DEQUE); }
static void queue_too_short(Run *run) { search_states(run, QUEUE_TOO_SHORT, PLAIN); }
static void wrong_stride(Run *run) { search_states(run, WRONG_STRIDE, cheapest_first(run)); }
static void drops_ties(Run *run) { search_cells(run, DROPS_TIES, any_queue(run)); }
static void tie_overwrites(Run *run) { search_cells(run, TIE_OVERWRITES, any_queue(run)); }
static void keeps_one_tie(Run *run) { search_cells(run, KEEPS_ONE_TIE, any_queue(run)); }
static void dfs_drops_ties(Run *run) { search_depth_first(run, DROPS_TIES); }
static void recursion_limit(Run *run) { search_depth_first(run, RECURSION_LIMIT); }
static void ray_stops_at_lit(Run *run) { search_rays(run, RAY_STOPS_AT_LIT); }
static void ray_stops_at_two(Run *run) { search_rays(run, RAY_STOPS_AT_TWO); }
static void byte_costs(Run *run) { search_rays(run, BYTE_COSTS); }
static void dfs_keeps_ties(Run *run) { search_depth_first(run, KEEPS_EVERY_TIE); }
static void shortest_path(Run *run) { search_states(run, NO_BUG, cheapest_first(run)); }
static void rays(Run *run) { search_rays(run, NO_BUG); }

/* Counts of variants. The queue is chosen first, then the C, then the order of headings. */
enum {
    EITHER_C = 2,
    ANY_ORDER = EITHER_C * ORDERS,
    CHEAPEST_FIRST = (QUEUES - DEQUE) * ANY_ORDER,
    ANY_QUEUE = QUEUES * ANY_ORDER,
};

const Program laser_second_pool[] = {
    {"sides swapped", WRONG_ANSWER, 1, sides_swapped},
    {"one C per row", WRONG_ANSWER, EITHER_C, one_c_per_row},
    {"three ways out", WRONG_ANSWER, ANY_ORDER, three_ways_out},
    {"table too short", WRONG_ANSWER, 1, table_too_short},
    {"stays near", WRONG_ANSWER, 1, stays_near},
    {"turn by distance", WRONG_ANSWER, EITHER_C, turn_by_distance},
    {"first push wins", WRONG_ANSWER, ANY_QUEUE, first_push_wins},
    {"stops on sight", WRONG_ANSWER, CHEAPEST_FIRST, stops_on_sight},
    {"stops too early", WRONG_ANSWER, ANY_ORDER, stops_too_early},
    {"closes cell", WRONG_ANSWER, CHEAPEST_FIRST, closes_cell},
    {"area as infinity", WRONG_ANSWER, 1, area_as_infinity},
    {"queue too short", WRONG_ANSWER, ANY_ORDER, queue_too_short},
    {"wrong stride", WRONG_ANSWER, CHEAPEST_FIRST, wrong_stride},
    {"drops ties", WRONG_ANSWER, ANY_QUEUE, drops_ties},
    {"tie overwrites", WRONG_ANSWER, ANY_QUEUE, tie_overwrites},
    {"keeps one tie", WRONG_ANSWER, ANY_QUEUE, keeps_one_tie},
    {"DFS drops ties", WRONG_ANSWER, ANY_ORDER, dfs_drops_ties},
    {"recursion limit", WRONG_ANSWER, ANY_ORDER, recursion_limit},
    {"ray stops at lit", WRONG_ANSWER, ANY_ORDER, ray_stops_at_lit},
    {"ray stops at two", WRONG_ANSWER, ANY_ORDER, ray_stops_at_two},
    {"byte costs", WRONG_ANSWER, 1, byte_costs},
    {"DFS keeps ties", TOO_MANY_STEPS, EITHER_C, dfs_keeps_ties},
    {"linear scans", TOO_MANY_STEPS, EITHER_C, linear_scans},
    {"sweeps", TOO_MANY_STEPS, EITHER_C, sweeps},
    {"shortest path", ACCEPTED, CHEAPEST_FIRST, shortest_path},
    {"rays", ACCEPTED, ANY_ORDER, rays},
    {NULL},
};
