/* More programs for the tree-cutting puzzle, as learners write them. Three searches are shared
 * among them; each is right until it is given a flaw. */
#include "pool.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 10, MAX_CUTS = 5, NO_ROUTE = 1000000, QUEUE_ARRAY_LENGTH = 1000 };
enum { UP, RIGHT, DOWN, LEFT, HEADINGS };
enum { FORWARD, TURN_LEFT, TURN_RIGHT, COMMANDS };

typedef enum {
    NO_FLAW,
    IGNORES_CUTS,        /* one record serves a pose, however many trees were cut to reach it */
    IGNORES_CUTS_TIES,   /* the same, though an equally cheap arrival may go on */
    CUTS_AS_FLAG,        /* records tell only whether some tree was cut, not how many */
    SHARES_MAP,          /* a tree cut on one route is gone for all the others */
    TURN_CUTS_AGAIN,     /* turning where a tree stood is charged as another cut */
    SHORT_QUEUE,         /* the queue is an array too short for every state */
    FIRST_ARRIVAL,       /* a plain queue stops at the goal, though moves differ in cost */
    NEVER_IMPROVES,      /* a state is closed when queued, so a cheaper way to it is lost */
    CLOSES_CELL_EARLY,   /* the same, and one record serves a cell whichever way the car faces */
    STALE_LAST_LAYER,    /* records for five cuts are not cleared between cases */
    CUTS_ONLY_TOWARDS,   /* a tree is never cut while driving away from the goal */
    NEVER_REVERSES,      /* going backwards is thought useless, even from the start */
    HALF_WRAPPED_TURN,   /* up to left is one turn, but left to up is three */
    AREA_AS_INFINITY,    /* no route is thought to take more commands than there are cells */
    OVERESTIMATES_TURNS, /* the bound expects a turn for each axis left, even the one faced */
    RECORDS_NOTHING,     /* tries every path that does not cross itself: right, but slow */
} Flaw;

typedef struct {
    Run *run;
    Flaw flaw;
    int order[HEADINGS]; /* in which headings, or commands, are tried */
    Discipline discipline;

    int size, max_cuts;
    char map[MAX_SIZE][MAX_SIZE + 1];
    Node start, goal;

    int best;
    int records[MAX_CUTS + 1][MAX_SIZE][MAX_SIZE][HEADINGS]; /* least cost + 1; 0 if unseen */
    bool is_on_path[MAX_SIZE][MAX_SIZE];
} Search;

/* Gives the fewest commands, or NO_ROUTE. */
typedef int Solver(Search *);

static int min(int a, int b) { return a < b ? a : b; }

static void read_case(Search *search) {
    search->size = read_int(search->run);
    search->max_cuts = read_int(search->run);
    for (int row = 0; row < search->size; row++) {
        read_word(search->run, search->map[row], sizeof search->map[row]);
        for (int col = 0; col < search->size; col++) {
            const Node here = {.row = row, .col = col, .heading = UP};
            if (search->map[row][col] == 'X') search->start = here;
            if (search->map[row][col] == 'Y') search->goal = here;
        }
    }
}

static void solve_file(Search *search, Solver *solve) {
    const int cases = read_int(search->run);
    for (int number = 1; number <= cases; number++) {
        read_case(search);
        const int answer = solve(search);
        if (!step(search->run)) return;
        print(search->run, "#%d %d\n", number, answer == NO_ROUTE ? -1 : answer);
    }
}

static int cells_to_goal(const Search *search, Node node) {
    return abs(node.row - search->goal.row) + abs(node.col - search->goal.col);
}

static bool is_goal(const Search *search, Node node) { return cells_to_goal(search, node) == 0; }

/* Drives one cell ahead. False if that leaves the map or takes a cut too many. */
static bool drive(Search *search, Node *node) {
    const int cells_before = cells_to_goal(search, *node);
    node->cost++;
    node->row += (node->heading == DOWN) - (node->heading == UP);
    node->col += (node->heading == RIGHT) - (node->heading == LEFT);
    if (node->row < 0 || node->row >= search->size) return false;
    if (node->col < 0 || node->col >= search->size) return false;

    char *cell = &search->map[node->row][node->col];
    if (*cell != 'T') return true;
    if (++node->cuts > search->max_cuts) return false;
    if (search->flaw == CUTS_ONLY_TOWARDS) return cells_to_goal(search, *node) < cells_before;
    if (search->flaw == SHARES_MAP) *cell = 'G';
    return true;
}

/* Turns on the spot. False if the program will not make that turn. */
static bool face(const Search *search, Node *node, int heading) {
    int turns = abs(heading - node->heading);
    if (turns == 3 && !(search->flaw == HALF_WRAPPED_TURN && heading == UP)) turns = 1;
    node->cost += turns;
    node->heading = heading;

    if (search->flaw == NEVER_REVERSES && turns == 2) return false;
    if (search->flaw == TURN_CUTS_AGAIN && search->map[node->row][node->col] == 'T') node->cuts++;
    return node->cuts <= search->max_cuts;
}

/* Records an arrival. False if the program sees no point in going on from it. */
static bool record(Search *search, Node node) {
    const Flaw flaw = search->flaw;
    if (flaw == RECORDS_NOTHING) return true;
    if (flaw == IGNORES_CUTS || flaw == IGNORES_CUTS_TIES) node.cuts = 0;
    if (flaw == CUTS_AS_FLAG) node.cuts = min(node.cuts, 1);
    if (flaw == CLOSES_CELL_EARLY) node.heading = UP;

    int *entry = &search->records[node.cuts][node.row][node.col][node.heading];
    if (*entry != 0) {
        const int known_cost = *entry - 1;
        if (flaw == NEVER_IMPROVES || flaw == CLOSES_CELL_EARLY) return false;
        if (node.cost > known_cost) return false;
        if (node.cost == known_cost && flaw != IGNORES_CUTS_TIES) return false;
    }
    *entry = node.cost + 1;
    return true;
}

static void begin(Search *search) {
    int layers = search->max_cuts + 1;
    if (search->flaw == STALE_LAST_LAYER) layers = min(layers, MAX_CUTS);
    memset(search->records, 0, layers * sizeof search->records[0]);
    search->best = NO_ROUTE;
    queue_reset(search->run, search->discipline);
    if (record(search, search->start)) push(search->run, search->start);
}

static bool obey(Search *search, Node *node, int command) {
    if (command == FORWARD) return drive(search, node);
    return face(search, node, (node->heading + (command == TURN_LEFT ? LEFT : RIGHT)) % HEADINGS);
}

/* The first search: breadth first, one command at a time. */
static int search_commands(Search *search) {
    begin(search);
    int queued = 1;
    for (Node node; pop(search->run, &node);) {
        if (is_goal(search, node)) return node.cost;
        for (int i = 0; i < COMMANDS; i++) {
            Node next = node;
            if (!obey(search, &next, search->order[i]) || !record(search, next)) continue;
            if (search->flaw == SHORT_QUEUE && ++queued > QUEUE_ARRAY_LENGTH) crash(search->run);
            push(search->run, next);
        }
    }
    return NO_ROUTE;
}

/* The second search: a queue or a heap, turning and driving to a neighbour in one move. */
static int search_moves(Search *search) {
    begin(search);
    for (Node node; pop(search->run, &node);) {
        if (is_goal(search, node)) {
            search->best = min(search->best, node.cost);
            if (search->discipline != FIFO || search->flaw == FIRST_ARRIVAL) break;
            continue;
        }
        for (int i = 0; i < HEADINGS; i++) {
            Node next = node;
            if (!face(search, &next, search->order[i]) || !drive(search, &next)) continue;
            if (record(search, next)) push(search->run, next);
        }
    }
    return search->best;
}

static int estimate_rest(const Search *search, Node node) {
    const int axes_left = (node.row != search->goal.row) + (node.col != search->goal.col);
    return cells_to_goal(search, node) + (search->flaw == OVERESTIMATES_TURNS ? axes_left : 0);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Search *search, Node node) {
    if (!step(search->run) || node.cost + estimate_rest(search, node) >= search->best) return;
    if (is_goal(search, node)) {
        search->best = node.cost;
        return;
    }
    search->is_on_path[node.row][node.col] = true;
    for (int i = 0; i < HEADINGS; i++) {
        Node next = node;
        if (!face(search, &next, search->order[i]) || !drive(search, &next)) continue;
        if (!search->is_on_path[next.row][next.col] && record(search, next)) explore(search, next);
    }
    search->is_on_path[node.row][node.col] = false;
}

/* The third search: backtracking, which drops a path that cannot beat the best so far. */
static int search_paths(Search *search) {
    const int infinity =
        search->flaw == AREA_AS_INFINITY ? search->size * search->size + 1 : NO_ROUTE;
    begin(search);
    search->best = infinity;
    explore(search, search->start);
    return search->best == infinity ? NO_ROUTE : search->best;
}

/* Wrong: allows one more cut only while there is no route, so it misses short cuts. */
static int cut_only_if_stuck(Search *search) {
    const int allowed = search->max_cuts;
    int answer = NO_ROUTE;
    for (int cuts = 0; cuts <= allowed && answer == NO_ROUTE; cuts++) {
        search->max_cuts = cuts;
        answer = search_commands(search);
    }
    return answer;
}

/* Tries each way to clear at most `left` more trees, among the cells from `first` on. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int clear_trees(Search *search, int first, int left) {
    int best = search_commands(search);
    for (int i = first; left > 0 && i < search->size * search->size && step(search->run); i++) {
        char *cell = &search->map[i / search->size][i % search->size];
        if (*cell != 'T') continue;
        *cell = 'G';
        best = min(best, clear_trees(search, i + 1, left - 1));
        *cell = 'T';
    }
    return best;
}

/* Slow: picks the trees beforehand, and searches anew for every pick. */
static int try_every_clearing(Search *search) {
    const int allowed = search->max_cuts;
    search->max_cuts = 0;
    return clear_trees(search, 0, allowed);
}

enum { COMMAND_ORDERS = 6 };

static void run_commands(Run *run, Solver *solve, Flaw flaw) {
    Search search = {.run = run, .flaw = flaw, .discipline = FIFO};
    const int first = choose(run, COMMANDS);
    const int stride = 1 + choose(run, 2);
    for (int i = 0; i < COMMANDS; i++) search.order[i] = (first + i * stride) % COMMANDS;
    solve_file(&search, solve);
}

static void run_moves(Run *run, Solver *solve, Discipline discipline, Flaw flaw) {
    Search search = {.run = run, .flaw = flaw, .discipline = discipline};
    choose_order(run, search.order);
    solve_file(&search, solve);
}

static void bfs(Run *run, Flaw flaw) { run_commands(run, search_commands, flaw); }
static void flood(Run *run, Flaw flaw) { run_moves(run, search_moves, FIFO, flaw); }
static void dfs(Run *run, Flaw flaw) { run_moves(run, search_paths, LIFO, flaw); }

static void dijkstra(Run *run, Flaw flaw) {
    run_moves(run, search_moves, (Discipline)(FIRST_HEAP + choose(run, HEAPS)), flaw);
}

static void bfs_ignores_cuts(Run *run) { bfs(run, IGNORES_CUTS); }
static void bfs_cuts_as_flag(Run *run) { bfs(run, CUTS_AS_FLAG); }
static void bfs_shares_map(Run *run) { bfs(run, SHARES_MAP); }
static void bfs_turn_cuts_again(Run *run) { bfs(run, TURN_CUTS_AGAIN); }
static void bfs_short_queue(Run *run) { bfs(run, SHORT_QUEUE); }
static void bfs_stale_last_layer(Run *run) { bfs(run, STALE_LAST_LAYER); }
static void bfs_cuts_if_stuck(Run *run) { run_commands(run, cut_only_if_stuck, NO_FLAW); }
static void bfs_every_clearing(Run *run) { run_commands(run, try_every_clearing, NO_FLAW); }

static void flood_first_arrival(Run *run) { flood(run, FIRST_ARRIVAL); }
static void flood_never_improves(Run *run) { flood(run, NEVER_IMPROVES); }
static void flood_ignores_cuts_ties(Run *run) { flood(run, IGNORES_CUTS_TIES); }
static void flood_half_wrapped_turn(Run *run) { flood(run, HALF_WRAPPED_TURN); }
static void flood_full_state(Run *run) { flood(run, NO_FLAW); }

static void dijkstra_ignores_cuts(Run *run) { dijkstra(run, IGNORES_CUTS); }
static void dijkstra_closes_cell_early(Run *run) { dijkstra(run, CLOSES_CELL_EARLY); }
static void dijkstra_never_reverses(Run *run) { dijkstra(run, NEVER_REVERSES); }

static void dfs_ignores_cuts(Run *run) { dfs(run, IGNORES_CUTS); }
static void dfs_cuts_only_towards(Run *run) { dfs(run, CUTS_ONLY_TOWARDS); }
static void dfs_area_as_infinity(Run *run) { dfs(run, AREA_AS_INFINITY); }
static void dfs_overestimates_turns(Run *run) { dfs(run, OVERESTIMATES_TURNS); }
static void dfs_every_path(Run *run) { dfs(run, RECORDS_NOTHING); }

const Program tree_cut_third_pool[] = {
    {"bfs_ignores_cuts", WRONG_ANSWER, COMMAND_ORDERS, bfs_ignores_cuts},
    {"bfs_cuts_as_flag", WRONG_ANSWER, COMMAND_ORDERS, bfs_cuts_as_flag},
    {"bfs_shares_map", WRONG_ANSWER, COMMAND_ORDERS, bfs_shares_map},
    {"bfs_turn_cuts_again", WRONG_ANSWER, 1, bfs_turn_cuts_again},
    {"bfs_short_queue", WRONG_ANSWER, COMMAND_ORDERS, bfs_short_queue},
    {"bfs_stale_last_layer", WRONG_ANSWER, COMMAND_ORDERS, bfs_stale_last_layer},
    {"bfs_cuts_if_stuck", WRONG_ANSWER, 1, bfs_cuts_if_stuck},
    {"flood_first_arrival", WRONG_ANSWER, ORDERS, flood_first_arrival},
    {"flood_never_improves", WRONG_ANSWER, ORDERS, flood_never_improves},
    {"flood_ignores_cuts_ties", WRONG_ANSWER, ORDERS, flood_ignores_cuts_ties},
    {"flood_half_wrapped_turn", WRONG_ANSWER, 1, flood_half_wrapped_turn},
    {"dijkstra_ignores_cuts", WRONG_ANSWER, (HEAPS * ORDERS), dijkstra_ignores_cuts},
    {"dijkstra_closes_cell_early", WRONG_ANSWER, (HEAPS * ORDERS), dijkstra_closes_cell_early},
    {"dijkstra_never_reverses", WRONG_ANSWER, 1, dijkstra_never_reverses},
    {"dfs_ignores_cuts", WRONG_ANSWER, ORDERS, dfs_ignores_cuts},
    {"dfs_cuts_only_towards", WRONG_ANSWER, 1, dfs_cuts_only_towards},
    {"dfs_area_as_infinity", WRONG_ANSWER, 1, dfs_area_as_infinity},
    {"dfs_overestimates_turns", WRONG_ANSWER, ORDERS, dfs_overestimates_turns},
    {"bfs_every_clearing", TOO_MANY_STEPS, 1, bfs_every_clearing},
    {"dfs_every_path", TOO_MANY_STEPS, 1, dfs_every_path},
    {"flood_full_state", ACCEPTED, ORDERS, flood_full_state},
    {NULL},
};
