/* A class's submissions to the tree-cutting problem. Most are one of three searches, with one flaw
 * switched on. */
#include "pool.h"

#include <stdlib.h>

enum { MAX_SIZE = 10, MAX_CUTS = 5, HEADINGS = 4, UP = 0, UNREACHED = 1000000 };
enum { FORWARD, TURN_LEFT, TURN_RIGHT, COMMANDS };
enum { COMMAND_ORDERS = 6, SHORT_QUEUE = 1000, GUESSED_LONGEST = 50 };

typedef enum {
    NO_FLAW,
    KEY_LACKS_CUTS,       /* arrivals with different numbers of cuts count as the same state */
    KEY_IS_CELL,          /* all arrivals at a cell count as the same state */
    KEY_HAS_CUT_FLAG,     /* the state says whether a tree was cut, but not how many */
    LAST_LAYER_STALE,     /* clearing between cases misses the states with five cuts */
    QUEUE_TOO_SHORT,      /* the queue is an array that does not wrap around */
    TURNING_CUTS_AGAIN,   /* every command that ends on a tree uses up a cut */
    CUTS_SHARED_MAP,      /* a tree cut on one route is gone for all the others */
    TURNS_DO_NOT_WRAP,    /* between up and left is taken to be three turns */
    NEVER_TURNS_BACK,     /* the way back is skipped as useless, even at the start */
    QUEUE_IGNORES_COST,   /* moves cost 1 to 3, but are taken in the order they were found */
    CLOSES_ON_PUSH,       /* the first cost found for a cell and number of cuts is final */
    STOPS_ON_SEEING_GOAL, /* answers when the goal is pushed, not when it is popped */
    ONLY_CLOSES_IN,       /* never moves away from the goal */
    BOUND_TOO_LOW,        /* the best answer starts at a guess that real routes exceed */
    REFUND_FORGOTTEN,     /* backing out of a tree does not give the cut back */
    NO_TABLE,             /* prunes only by the best answer so far: right, but slow */
} Flaw;

/* What a program holds in memory. */
typedef struct {
    Run *run;
    Flaw flaw;
    int headings[HEADINGS], commands[COMMANDS]; /* in the order they are tried */
    Discipline heap;

    int size, cut_limit;
    char map[MAX_SIZE][MAX_SIZE + 1];
    Node start, goal;

    int costs[MAX_CUTS + 1][MAX_SIZE][MAX_SIZE][HEADINGS];
    bool is_on_path[MAX_SIZE][MAX_SIZE];
    int best, lost_cuts;
} Solver;

/* Gives the fewest commands for the case just read, or UNREACHED. */
typedef int Search(Solver *);

static int smaller(int a, int b) { return a < b ? a : b; }
static bool is_tree(const Solver *s, Node at) { return s->map[at.row][at.col] == 'T'; }
static bool is_goal(const Solver *s, Node at) { return s->map[at.row][at.col] == 'Y'; }

static int distance_to_goal(const Solver *s, Node at) {
    return abs(at.row - s->goal.row) + abs(at.col - s->goal.col);
}

/* The cost recorded for the state that the program takes `at` to be. */
static int *known_cost(Solver *s, Node at) {
    if (s->flaw == KEY_LACKS_CUTS || s->flaw == KEY_IS_CELL) at.cuts = 0;
    if (s->flaw == CLOSES_ON_PUSH || s->flaw == KEY_IS_CELL) at.heading = UP;
    if (s->flaw == KEY_HAS_CUT_FLAG) at.cuts = at.cuts > 0;
    return &s->costs[at.cuts][at.row][at.col][at.heading];
}

static void forget_costs(Solver *s, int layers) {
    for (int cuts = 0; cuts < layers; cuts++)
        for (int row = 0; row < MAX_SIZE; row++)
            for (int col = 0; col < MAX_SIZE; col++)
                for (int heading = 0; heading < HEADINGS; heading++)
                    s->costs[cuts][row][col][heading] = UNREACHED;
}

/* Drives one cell ahead. False if that leaves the map or cuts one tree too many. */
static bool drive(const Solver *s, Node *car) {
    static const int row_change[HEADINGS] = {-1, 0, 1, 0}, col_change[HEADINGS] = {0, 1, 0, -1};
    car->row += row_change[car->heading];
    car->col += col_change[car->heading];
    car->cost++;
    if (car->row < 0 || car->row >= s->size || car->col < 0 || car->col >= s->size) return false;
    car->cuts += is_tree(s, *car);
    return car->cuts <= s->cut_limit;
}

/* Carries out one command. False if it is not allowed. */
static bool obey(const Solver *s, Node *car, int command) {
    if (command == FORWARD) return drive(s, car);
    car->heading = (car->heading + (command == TURN_RIGHT ? 1 : 3)) % HEADINGS;
    car->cost++;
    if (s->flaw == TURNING_CUTS_AGAIN) car->cuts += is_tree(s, *car);
    return car->cuts <= s->cut_limit;
}

/* Turns to `heading` and drives one cell, as a single move. False if it is not allowed. */
static bool turn_and_drive(const Solver *s, Node *car, int heading) {
    int turns = abs(heading - car->heading);
    if (turns == 3 && s->flaw != TURNS_DO_NOT_WRAP) turns = 1;
    if (turns == 2 && s->flaw == NEVER_TURNS_BACK) return false;
    car->heading = heading;
    car->cost += turns;
    return drive(s, car);
}

/* Breadth-first search, one command at a time. */
static int bfs(Solver *s) {
    int queued = 1;
    queue_reset(s->run, FIFO);
    push(s->run, s->start);
    *known_cost(s, s->start) = 0;

    for (Node car; pop(s->run, &car);) {
        if (is_goal(s, car)) return car.cost;
        for (int i = 0; i < COMMANDS; i++) {
            Node next = car;
            if (!obey(s, &next, s->commands[i]) || *known_cost(s, next) != UNREACHED) continue;
            if (s->flaw == CUTS_SHARED_MAP && is_tree(s, next)) s->map[next.row][next.col] = 'G';
            if (s->flaw == QUEUE_TOO_SHORT && ++queued > SHORT_QUEUE) crash(s->run);
            *known_cost(s, next) = next.cost;
            push(s->run, next);
        }
    }
    return UNREACHED;
}

/* Dijkstra's search, one cell at a time. */
static int dijkstra(Solver *s) {
    queue_reset(s->run, s->flaw == QUEUE_IGNORES_COST ? FIFO : s->heap);
    push(s->run, s->start);
    *known_cost(s, s->start) = 0;

    for (Node car; pop(s->run, &car);) {
        if (is_goal(s, car)) return car.cost;
        for (int i = 0; i < HEADINGS; i++) {
            Node next = car;
            if (!turn_and_drive(s, &next, s->headings[i])) continue;
            if (s->flaw == STOPS_ON_SEEING_GOAL && is_goal(s, next)) return next.cost;

            int *known = known_cost(s, next);
            if (next.cost >= *known || (s->flaw == CLOSES_ON_PUSH && *known != UNREACHED)) continue;
            *known = next.cost;
            push(s->run, next);
        }
    }
    return UNREACHED;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Solver *s, Node car) {
    if (!step(s->run) || car.cost >= s->best) return;
    if (is_goal(s, car)) {
        s->best = car.cost;
        return;
    }
    if (s->flaw != NO_TABLE && car.cost > *known_cost(s, car)) return;
    *known_cost(s, car) = car.cost;

    s->is_on_path[car.row][car.col] = true;
    for (int i = 0; i < HEADINGS; i++) {
        Node next = car;
        if (!turn_and_drive(s, &next, s->headings[i])) continue;
        if (s->is_on_path[next.row][next.col]) continue;
        if (is_tree(s, next) && next.cuts + s->lost_cuts > s->cut_limit) continue;
        if (s->flaw == ONLY_CLOSES_IN && distance_to_goal(s, next) > distance_to_goal(s, car))
            continue;
        explore(s, next);
        if (s->flaw == REFUND_FORGOTTEN) s->lost_cuts += is_tree(s, next);
    }
    s->is_on_path[car.row][car.col] = false;
}

/* Backtracking, which drops a route that reaches a state at a higher cost than an earlier one. */
static int dfs(Solver *s) {
    const int bound = s->flaw == BOUND_TOO_LOW ? GUESSED_LONGEST : UNREACHED;
    s->best = bound;
    s->lost_cuts = 0;
    explore(s, s->start);
    return s->best < bound ? s->best : UNREACHED;
}

/* Tries every way to clear up to `cuts` more trees, from cell number `first` on. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int clear_and_search(Solver *s, int first, int cuts) {
    forget_costs(s, 1);
    int best = bfs(s);
    for (int cell = first; cuts > 0 && cell < s->size * s->size && step(s->run); cell++) {
        char *letter = &s->map[cell / s->size][cell % s->size];
        if (*letter != 'T') continue;
        *letter = 'G';
        best = smaller(best, clear_and_search(s, cell + 1, cuts - 1));
        *letter = 'T';
    }
    return best;
}

/* Picks the trees first, and treats the rest as walls. Right, but slow. */
static int try_tree_sets(Solver *s) {
    const int cuts = s->cut_limit;
    s->cut_limit = 0;
    return clear_and_search(s, 0, cuts);
}

/* Takes cutting for a last resort: stops at the fewest cuts that reach the goal at all. */
static int raise_cut_limit(Solver *s) {
    const int most = s->cut_limit;
    int best = UNREACHED;
    for (s->cut_limit = 0; s->cut_limit <= most && best == UNREACHED; s->cut_limit++) {
        forget_costs(s, MAX_CUTS + 1);
        best = bfs(s);
    }
    return best;
}

static void read_case(Solver *s) {
    s->size = read_int(s->run);
    s->cut_limit = read_int(s->run);
    for (int row = 0; row < s->size; row++) {
        read_word(s->run, s->map[row], sizeof s->map[row]);
        for (int col = 0; col < s->size; col++) {
            const Node here = {.row = row, .col = col, .heading = UP};
            if (s->map[row][col] == 'X') s->start = here;
            if (s->map[row][col] == 'Y') s->goal = here;
        }
    }
}

/* A search by commands varies in their order; the others in the order of headings, and the heap. */
static void choose_style(Solver *s, Search *search) {
    if (search == dijkstra || search == dfs) {
        choose_order(s->run, s->headings);
        s->heap = (Discipline)(FIRST_HEAP + choose(s->run, HEAPS));
        return;
    }
    const int first = choose(s->run, COMMANDS), stride = 1 + choose(s->run, 2);
    for (int i = 0; i < COMMANDS; i++) s->commands[i] = (first + i * stride) % COMMANDS;
}

static void solve(Run *run, Search *search, Flaw flaw) {
    Solver s = {.run = run, .flaw = flaw};
    choose_style(&s, search);
    forget_costs(&s, MAX_CUTS + 1);

    const int cases = read_int(run);
    for (int number = 1; number <= cases && step(run); number++) {
        read_case(&s);
        const int best = search(&s);
        print(run, "#%d %d\n", number, best == UNREACHED ? -1 : best);
        forget_costs(&s, flaw == LAST_LAYER_STALE ? MAX_CUTS : MAX_CUTS + 1);
    }
}

static void bfs_without_cuts(Run *run) { solve(run, bfs, KEY_LACKS_CUTS); }
static void bfs_with_cut_flag(Run *run) { solve(run, bfs, KEY_HAS_CUT_FLAG); }
static void bfs_stale_layer(Run *run) { solve(run, bfs, LAST_LAYER_STALE); }
static void bfs_short_queue(Run *run) { solve(run, bfs, QUEUE_TOO_SHORT); }
static void bfs_turning_cuts(Run *run) { solve(run, bfs, TURNING_CUTS_AGAIN); }
static void bfs_shared_map(Run *run) { solve(run, bfs, CUTS_SHARED_MAP); }
static void bfs_weighted_moves(Run *run) { solve(run, dijkstra, QUEUE_IGNORES_COST); }
static void bfs_fewest_cuts(Run *run) { solve(run, raise_cut_limit, NO_FLAW); }
static void dijkstra_cost_per_cell(Run *run) { solve(run, dijkstra, KEY_IS_CELL); }
static void dijkstra_long_turn(Run *run) { solve(run, dijkstra, TURNS_DO_NOT_WRAP); }
static void dijkstra_no_way_back(Run *run) { solve(run, dijkstra, NEVER_TURNS_BACK); }
static void dijkstra_closes_early(Run *run) { solve(run, dijkstra, CLOSES_ON_PUSH); }
static void dijkstra_stops_early(Run *run) { solve(run, dijkstra, STOPS_ON_SEEING_GOAL); }
static void dfs_cost_per_cell(Run *run) { solve(run, dfs, KEY_IS_CELL); }
static void dfs_without_cuts(Run *run) { solve(run, dfs, KEY_LACKS_CUTS); }
static void dfs_only_closes_in(Run *run) { solve(run, dfs, ONLY_CLOSES_IN); }
static void dfs_low_bound(Run *run) { solve(run, dfs, BOUND_TOO_LOW); }
static void dfs_no_refund(Run *run) { solve(run, dfs, REFUND_FORGOTTEN); }
static void dfs_every_route(Run *run) { solve(run, dfs, NO_TABLE); }
static void bfs_every_tree_set(Run *run) { solve(run, try_tree_sets, NO_FLAW); }
static void bfs_full_state(Run *run) { solve(run, bfs, NO_FLAW); }

const Program tree_cut_fourth_pool[] = {
    {"bfs_without_cuts", WRONG_ANSWER, COMMAND_ORDERS, bfs_without_cuts},
    {"bfs_with_cut_flag", WRONG_ANSWER, COMMAND_ORDERS, bfs_with_cut_flag},
    {"bfs_stale_layer", WRONG_ANSWER, COMMAND_ORDERS, bfs_stale_layer},
    {"bfs_short_queue", WRONG_ANSWER, COMMAND_ORDERS, bfs_short_queue},
    {"bfs_turning_cuts", WRONG_ANSWER, 1, bfs_turning_cuts},
    {"bfs_shared_map", WRONG_ANSWER, COMMAND_ORDERS, bfs_shared_map},
    {"bfs_weighted_moves", WRONG_ANSWER, ORDERS, bfs_weighted_moves},
    {"bfs_fewest_cuts", WRONG_ANSWER, 1, bfs_fewest_cuts},
    {"dijkstra_cost_per_cell", WRONG_ANSWER, (ORDERS * HEAPS), dijkstra_cost_per_cell},
    {"dijkstra_long_turn", WRONG_ANSWER, 1, dijkstra_long_turn},
    {"dijkstra_no_way_back", WRONG_ANSWER, 1, dijkstra_no_way_back},
    {"dijkstra_closes_early", WRONG_ANSWER, (ORDERS * HEAPS), dijkstra_closes_early},
    {"dijkstra_stops_early", WRONG_ANSWER, (ORDERS * HEAPS), dijkstra_stops_early},
    {"dfs_cost_per_cell", WRONG_ANSWER, ORDERS, dfs_cost_per_cell},
    {"dfs_without_cuts", WRONG_ANSWER, ORDERS, dfs_without_cuts},
    {"dfs_only_closes_in", WRONG_ANSWER, 1, dfs_only_closes_in},
    {"dfs_low_bound", WRONG_ANSWER, 1, dfs_low_bound},
    {"dfs_no_refund", WRONG_ANSWER, ORDERS, dfs_no_refund},
    {"dfs_every_route", TOO_MANY_STEPS, ORDERS, dfs_every_route},
    {"bfs_every_tree_set", TOO_MANY_STEPS, 1, bfs_every_tree_set},
    {"bfs_full_state", ACCEPTED, COMMAND_ORDERS, bfs_full_state},
    {NULL},
};
