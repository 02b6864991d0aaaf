/* The skeletons that the programs of tree_cut_pool.c share. */
#include "pool.h"
#include "tree_cut_pool.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 10, MAX_CUTS = 5, LAYERS = MAX_CUTS + 1, INFINITE = 1000000 };
enum { UP, RIGHT, DOWN, LEFT, HEADINGS };
typedef enum { FORWARD, TURN_LEFT, TURN_RIGHT, COMMANDS } Command;

/* An entry of the table. */
typedef struct {
    bool is_set;
    int cost, cuts;
} Record;

/* What a real program would keep in globals, so it lasts from one case to the next. */
typedef struct {
    Run *run;
    Design design;
    int command_order, heading_order[HEADINGS];
    Discipline heap;

    int size, max_cuts;
    char grid[MAX_SIZE][MAX_SIZE + 1];
    Node start, goal;

    Record table[MAX_SIZE][MAX_SIZE][HEADINGS * LAYERS];
    bool is_on_path[MAX_SIZE][MAX_SIZE];
    int best;
} Solver;

static bool has(const Solver *solver, Bug bug) { return solver->design.bug == bug; }

static int min(int a, int b) { return a < b ? a : b; }

/* ---- Moves ---- */

static bool is_inside(const Solver *solver, int row, int col) {
    const int size = has(solver, STALE_GRID) ? MAX_SIZE : solver->size;
    if (row < 0 || row >= size || col < 0 || col >= size) return false;
    if (has(solver, SKIPS_FIRST_COLUMN) && col == 0) return false;
    if (has(solver, SKIPS_LAST_ROW) && row == size - 1) return false;
    return solver->grid[row][col] != '\0';
}

static bool is_goal(const Solver *solver, Node node) {
    if (has(solver, EXACTLY_K_CUTS) && node.cuts != solver->max_cuts) return false;
    return node.row == solver->goal.row && node.col == solver->goal.col;
}

/* These three change the node. If they return false the move is not allowed. */
static bool drive(const Solver *solver, Node *node) {
    node->cost++;
    node->row += (node->heading == DOWN) - (node->heading == UP);
    node->col += (node->heading == RIGHT) - (node->heading == LEFT);
    if (!is_inside(solver, node->row, node->col)) return false;
    if (solver->grid[node->row][node->col] == 'T') node->cuts++;
    return node->cuts <= solver->max_cuts;
}

static bool obey(const Solver *solver, Node *node, Command command) {
    if (command == FORWARD) return drive(solver, node);
    node->cost++;
    node->heading = (node->heading + (command == TURN_RIGHT ? 1 : 3)) % HEADINGS;
    return true;
}

static bool turn_and_drive(const Solver *solver, Node *node, int heading) {
    int turns = abs(heading - node->heading);
    if (turns == 2 && has(solver, NO_U_TURN)) return false;
    if (turns == 2 && has(solver, CHEAP_U_TURN)) turns = 1;
    if (turns == 3 && !has(solver, TURN_BY_DIFFERENCE)) turns = 1;
    node->cost += turns;
    node->heading = heading;
    return drive(solver, node);
}

/* ---- The table ---- */

static int key_of(const Solver *solver, Node node) {
    switch (solver->design.key) {
    case HEADING_ONLY: return node.heading;
    case CUTS_ONLY: return node.cuts;
    case CELL_ONLY: return 0;
    case HEADING_AND_HAS_CUT: return node.heading * 2 + (node.cuts > 0);
    case HEADING_AND_CAN_CUT: return node.heading * 2 + (node.cuts < solver->max_cuts);
    case HEADING_TIMES_5_PLUS_CUTS: return node.heading * 5 + node.cuts;
    default: return node.heading * LAYERS + node.cuts;
    }
}

static Record *record_of(Solver *solver, Node node) {
    if (has(solver, FIVE_LAYERS) && node.cuts == 5) crash(solver->run);
    return &solver->table[node.row][node.col][key_of(solver, node)];
}

static bool beats(Rule rule, Node node, Record old) {
    switch (rule) {
    case CHEAPER: return node.cost < old.cost;
    case NO_DEARER: return node.cost <= old.cost;
    case FEWER_CUTS: return node.cuts < old.cuts;
    case CHEAPER_THEN_FEWER_CUTS:
        return node.cost == old.cost ? node.cuts < old.cuts : node.cost < old.cost;
    case BELOW_EITHER_MINIMUM: return node.cost < old.cost || node.cuts < old.cuts;
    default: return rule == EVERY_ARRIVAL;
    }
}

/* Whether an arrival is to be followed up. If so, it is noted in the table. */
static bool admit(Solver *solver, Node node) {
    Record *record = record_of(solver, node);
    if (record->is_set && !beats(solver->design.rule, node, *record)) return false;
    if (record->is_set && solver->design.rule == BELOW_EITHER_MINIMUM) {
        node.cost = min(node.cost, record->cost);
        node.cuts = min(node.cuts, record->cuts);
    }
    *record = (Record){true, node.cost, node.cuts};
    return true;
}

/* ---- Searches with a queue: each returns the cost that it finds, or INFINITE ---- */

static int bfs(Solver *solver) {
    static const Command orders[COMMAND_ORDERS][COMMANDS] = {
        {FORWARD, TURN_LEFT, TURN_RIGHT}, {FORWARD, TURN_RIGHT, TURN_LEFT},
        {TURN_LEFT, FORWARD, TURN_RIGHT}, {TURN_RIGHT, FORWARD, TURN_LEFT},
        {TURN_LEFT, TURN_RIGHT, FORWARD}, {TURN_RIGHT, TURN_LEFT, FORWARD}};
    Run *run = solver->run;
    const long earlier_pushes = run->pushes;
    if (!has(solver, STALE_QUEUE)) queue_reset(run, FIFO);
    memset(solver->table, 0, sizeof solver->table);
    admit(solver, solver->start);
    push(run, solver->start);

    Node node;
    while (pop(run, &node)) {
        if (is_goal(solver, node)) return node.cost;
        for (int i = 0; i < COMMANDS; i++) {
            Node next = node;
            if (!obey(solver, &next, orders[solver->command_order][i])) continue;
            if (admit(solver, next)) push(run, next);
        }
        if (has(solver, SMALL_QUEUE) && run->pushes - earlier_pushes > 2000) crash(run);
    }
    return INFINITE;
}

/* Dijkstra with a heap, SPFA with a plain queue. */
static int weighted_search(Solver *solver, Discipline discipline) {
    Run *run = solver->run;
    const bool admits_on_pop = solver->design.search == SETTLING_DIJKSTRA;
    queue_reset(run, discipline);
    if (!admits_on_pop) admit(solver, solver->start);
    push(run, solver->start);

    int best = INFINITE;
    Node node;
    while (pop(run, &node)) {
        if (admits_on_pop && !admit(solver, node)) continue;
        if (is_goal(solver, node)) {
            best = min(best, node.cost);
            if (discipline != FIFO || has(solver, STOPS_AT_FIRST_POP)) break;
            continue;
        }
        for (int i = 0; i < HEADINGS; i++) {
            Node next = node;
            if (!turn_and_drive(solver, &next, solver->heading_order[i])) continue;
            if (has(solver, STOPS_AT_FIRST_SIGHT) && is_goal(solver, next)) return next.cost;
            if (admits_on_pop || admit(solver, next)) push(run, next);
        }
    }
    return best;
}

static bool is_reachable(const Solver *solver) {
    Solver sound = *solver;
    sound.design = (Design){BFS};
    return bfs(&sound) < INFINITE;
}

/* ---- Recursive searches ---- */

static bool is_hopeless(const Solver *solver, Node node) {
    const int rows = abs(node.row - solver->goal.row), cols = abs(node.col - solver->goal.col);
    switch (solver->design.bound) {
    case COST_SO_FAR: return node.cost >= solver->best;
    case COST_PLUS_DISTANCE: return node.cost + rows + cols >= solver->best;
    case COST_PLUS_DISTANCE_AND_TURN: return node.cost + rows + cols + 1 >= solver->best;
    default: return false;
    }
}

/* Lowers `best` to the cheapest way to the goal that it finds. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void dfs(Solver *solver, Node node) {
    if (is_goal(solver, node)) {
        solver->best = min(solver->best, node.cost);
        return;
    }
    if (is_hopeless(solver, node) || !admit(solver, node)) return;

    solver->is_on_path[node.row][node.col] = true;
    for (int i = 0; i < HEADINGS && step(solver->run); i++) {
        Node next = node;
        if (!turn_and_drive(solver, &next, solver->heading_order[i])) continue;
        if (!solver->is_on_path[next.row][next.col]) dfs(solver, next);
    }
    solver->is_on_path[node.row][node.col] = false;
}

static int deepening_dfs(Solver *solver) {
    /* No path has more moves than there are cells, or spends more than 3 on a move. */
    const int last_limit = 3 * solver->size * solver->size;
    for (int limit = 1; limit <= last_limit && step(solver->run); limit++) {
        solver->best = limit;
        dfs(solver, solver->start);
        if (solver->best < limit) return solver->best;
    }
    return INFINITE;
}

/* The cost from the node to the goal. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int caching_dfs(Solver *solver, Node node) {
    if (is_goal(solver, node)) return 0;
    Record *record = record_of(solver, node);
    if (record->is_set) return record->cost;

    int best = INFINITE;
    solver->is_on_path[node.row][node.col] = true;
    for (int i = 0; i < HEADINGS && step(solver->run); i++) {
        Node next = node;
        if (!turn_and_drive(solver, &next, solver->heading_order[i])) continue;
        if (solver->is_on_path[next.row][next.col]) continue;
        best = min(best, next.cost - node.cost + caching_dfs(solver, next));
    }
    solver->is_on_path[node.row][node.col] = false;
    *record = (Record){.is_set = true, .cost = best};
    return best;
}

/* The best cost with up to `spare` more trees felled, from the cell numbered `first` onwards. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int fell_trees(Solver *solver, int first, int spare) {
    int best = bfs(solver);
    if (spare == 0) return best;
    for (int cell = first; cell < solver->size * solver->size && step(solver->run); cell++) {
        char *letter = &solver->grid[cell / solver->size][cell % solver->size];
        if (*letter != 'T') continue;
        *letter = 'G';
        best = min(best, fell_trees(solver, cell + 1, spare - 1));
        *letter = 'T';
    }
    return best;
}

static int tree_combinations(Solver *solver) {
    const int spare = solver->max_cuts;
    solver->max_cuts = 0; /* to the BFS, the trees left standing are walls */
    return fell_trees(solver, 0, spare);
}

/* ---- The file ---- */

static void read_case(Solver *solver) {
    solver->size = read_int(solver->run);
    solver->max_cuts = read_int(solver->run);
    if (has(solver, ONE_CUT_TOO_MANY)) solver->max_cuts++;
    if (has(solver, ONE_CUT_TOO_FEW) && solver->max_cuts > 0) solver->max_cuts--;
    if (has(solver, ZERO_MEANS_NO_LIMIT) && solver->max_cuts == 0) solver->max_cuts = INFINITE;

    for (int row = 0; row < solver->size; row++) {
        read_word(solver->run, solver->grid[row], sizeof solver->grid[row]);
        for (int col = 0; col < solver->size; col++) {
            const Node here = {.row = row, .col = col, .heading = UP};
            if (solver->grid[row][col] == 'X') solver->start = here;
            if (solver->grid[row][col] == 'Y') solver->goal = here;
        }
    }
}

static int solve_case(Solver *solver) {
    memset(solver->table, 0, sizeof solver->table);
    if (!has(solver, STALE_BEST)) solver->best = INFINITE;
    if (solver->design.checks_reachability && !is_reachable(solver)) return INFINITE;

    switch (solver->design.search) {
    case BFS: return bfs(solver);
    case DIJKSTRA:
    case SETTLING_DIJKSTRA: return weighted_search(solver, solver->heap);
    case SPFA: return weighted_search(solver, FIFO);
    case DEEPENING_DFS: return deepening_dfs(solver);
    case CACHING_DFS: return caching_dfs(solver, solver->start);
    case TREE_COMBINATIONS: return tree_combinations(solver);
    default: dfs(solver, solver->start); return solver->best;
    }
}

void run_tree_cut_design(Run *run, Design design) {
    Solver solver = {.run = run, .design = design, .best = INFINITE};
    if (design.search == BFS) solver.command_order = choose(run, COMMAND_ORDERS);
    choose_order(run, solver.heading_order);
    solver.heap = (Discipline)(FIRST_HEAP + choose(run, HEAPS));
    const int infinity = has(&solver, SMALL_INFINITY) ? 99 : INFINITE;
    int unreachable = -1;
    if (has(&solver, ZERO_IF_UNREACHABLE)) unreachable = 0;
    if (has(&solver, INFINITY_IF_UNREACHABLE)) unreachable = infinity;

    const int cases = read_int(run);
    for (int i = 1; i <= cases && step(run); i++) {
        read_case(&solver);
        const int cost = solve_case(&solver);
        print(run, "#%d %d\n", i, cost < infinity ? cost : unreachable);
    }
}
