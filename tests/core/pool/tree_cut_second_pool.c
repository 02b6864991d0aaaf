/* Students' programs for the tree-cutting car. There are four skeletons: a BFS over commands,
 * Dijkstra over cells, a recursive DFS, and a trial of every set of trees. A wrong program is one
 * of them with one bug. */
#include "pool.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 10, MAX_CUTS = 5, UNREACHED = 1000000 };
enum { UP, RIGHT, DOWN, LEFT, HEADINGS };
enum { COMMAND_ORDERS = 6, DIJKSTRA_VARIANTS = ORDERS * HEAPS };
enum { SHORT_QUEUE_LENGTH = 2000, SMALL_INFINITY = 50 };
enum { HEAVY = 1000 }; /* a cost that outweighs all the commands of any way */

typedef enum {
    NO_BUG,

    /* In the BFS. */
    SEEN_WITHOUT_CUTS,   /* a dearer way that has saved its cuts counts as already seen */
    SEEN_CUTS_AS_FLAG,   /* the table knows only whether any tree was cut, not how many */
    FIVE_CUT_LAYERS,     /* the table has room for 0 to 4 cuts */
    SHORT_QUEUE,         /* the queue is an array that never wraps, and is too short */
    QUEUE_NOT_EMPTIED,   /* what an early return left in the queue leaks into the next case */
    TURN_CUTS_AGAIN,     /* turning where a tree stood is charged as another cut */
    CUT_CHANGES_THE_MAP, /* a tree that one branch cuts is gone for all of them */

    /* In Dijkstra. */
    TURN_WITHOUT_WRAP,  /* between up and left are three turns */
    NEVER_TURNS_BACK,   /* going back looks useless, but the first move may need it */
    CLOSED_WHEN_PUSHED, /* a cell keeps the first way into it with so many cuts, as in a BFS */
    GOAL_WHEN_PUSHED,   /* answers on first seeing the goal next door */
    PLAIN_QUEUE,        /* moves differ in cost, yet the queue is first in, first out */
    FEWEST_MOVES_FIRST, /* turns only break ties between the shortest ways */
    FEWEST_CUTS_FIRST,  /* cuts a tree only where there is no way round */

    /* In the DFS. */
    HALF_TURN_COSTS_ONE, /* any change of heading is one command */
    BEST_NOT_RESET,      /* the best answer carries over from case to case */
    INFINITY_TOO_SMALL,  /* the best answer starts at a number that a winding way can reach */
    CUT_NOT_GIVEN_BACK,  /* the count of cuts is not restored after the recursive call */
    COST_BY_CELL,        /* a way is pruned if any other came to its cell more cheaply */
    SEPARATE_RECORDS,    /* the least cost and the fewest cuts are taken to be from one way */

    /* In the trial of sets of trees. */
    EXACTLY_K_TREES,  /* there is no set to try if the map has fewer than K trees */
    ONLY_OUTER_TREES, /* a tree with only trees beside it is thought out of reach */
} Bug;

/* How a DFS gives up on a way early. */
typedef enum { NO_PRUNING, BY_BEST_ANSWER, BY_COST_TABLE } Pruning;

typedef struct {
    Run *run;
    Bug bug;
    const char *commands; /* Forward, Left and Right, in the order that the BFS tries them */
    int headings[HEADINGS];
    Discipline discipline;
    Pruning pruning;

    int size, max_cuts;
    char map[MAX_SIZE][MAX_SIZE + 1];
    Node start;

    int best;
    int least_cost[MAX_SIZE][MAX_SIZE][HEADINGS][MAX_CUTS + 1];
    int fewest_cuts[MAX_SIZE][MAX_SIZE][HEADINGS];
    bool is_on_path[MAX_SIZE][MAX_SIZE];
} Solver;

/* The map and the car. */

static void read_case(Solver *s) {
    s->size = read_int(s->run);
    s->max_cuts = read_int(s->run);
    for (int row = 0; row < s->size; row++) {
        read_word(s->run, s->map[row], sizeof s->map[row]);
        const char *car = strchr(s->map[row], 'X');
        if (car) s->start = (Node){.row = row, .col = (int)(car - s->map[row]), .heading = UP};
    }
}

static void answer_cases(Solver *s, int (*solve)(Solver *)) {
    const int cases = read_int(s->run);
    for (int number = 1; number <= cases && step(s->run); number++) {
        read_case(s);
        const int answer = solve(s);
        print(s->run, "#%d %d\n", number, answer == UNREACHED ? -1 : answer);
    }
}

static bool is_inside(const Solver *s, Node car) {
    return car.row >= 0 && car.row < s->size && car.col >= 0 && car.col < s->size;
}

static bool is_on(const Solver *s, Node car, char letter) {
    return is_inside(s, car) && s->map[car.row][car.col] == letter;
}

static bool is_allowed(const Solver *s, Node car) {
    return is_inside(s, car) && car.cuts <= s->max_cuts;
}

static int turns_between(const Solver *s, int from, int to) {
    const int difference = abs(from - to);
    if (s->bug == TURN_WITHOUT_WRAP) return difference;
    if (s->bug == HALF_TURN_COSTS_ONE) return difference != 0;
    return difference == 3 ? 1 : difference;
}

/* Turns to the heading and goes forward one cell, whether that is allowed or not. */
static Node drive(const Solver *s, Node car, int heading) {
    car.cost += turns_between(s, car.heading, heading);
    car.cost += s->bug == FEWEST_MOVES_FIRST ? HEAVY : 1;
    car.heading = heading;
    car.row += (heading == DOWN) - (heading == UP);
    car.col += (heading == RIGHT) - (heading == LEFT);
    if (is_on(s, car, 'T')) {
        car.cuts++;
        if (s->bug == FEWEST_CUTS_FIRST) car.cost += HEAVY;
    }
    return car;
}

/* The table of states reached. */

static void clear_tables(Solver *s) {
    for (int cell = 0; cell < s->size * s->size && step(s->run); cell++) {
        const int row = cell / s->size, col = cell % s->size;
        for (int heading = 0; heading < HEADINGS; heading++) {
            s->fewest_cuts[row][col][heading] = UNREACHED;
            for (int cuts = 0; cuts <= MAX_CUTS; cuts++)
                s->least_cost[row][col][heading][cuts] = UNREACHED;
        }
    }
}

static int *least_cost_of(Solver *s, Node car) {
    switch (s->bug) {
    case SEEN_WITHOUT_CUTS:
    case SEPARATE_RECORDS: car.cuts = 0; break;
    case SEEN_CUTS_AS_FLAG: car.cuts = car.cuts > 0; break;
    case CLOSED_WHEN_PUSHED: car.heading = 0; break;
    case COST_BY_CELL: car.heading = car.cuts = 0; break;
    default: break;
    }
    if (s->bug == FIVE_CUT_LAYERS && car.cuts == MAX_CUTS) crash(s->run);
    return &s->least_cost[car.row][car.col][car.heading][car.cuts];
}

/* Notes the car's state, and tells whether to search on from it. */
static bool record(Solver *s, Node car) {
    int *least_cost = least_cost_of(s, car);
    if (s->bug == CLOSED_WHEN_PUSHED && *least_cost != UNREACHED) return false;
    if (s->bug == COST_BY_CELL && car.cost == *least_cost) return true;

    const bool is_cheaper = car.cost < *least_cost;
    if (is_cheaper) *least_cost = car.cost;
    if (s->bug != SEPARATE_RECORDS) return is_cheaper;

    int *fewest_cuts = &s->fewest_cuts[car.row][car.col][car.heading];
    const bool cuts_less = car.cuts < *fewest_cuts;
    if (cuts_less) *fewest_cuts = car.cuts;
    return is_cheaper || cuts_less;
}

static void begin_search(Solver *s) {
    clear_tables(s);
    if (s->bug != QUEUE_NOT_EMPTIED) queue_reset(s->run, s->discipline);
    record(s, s->start);
    push(s->run, s->start);
}

/* A BFS in which each edge is one command. */

static Node obey(const Solver *s, Node car, char command) {
    if (command == 'F') return drive(s, car, car.heading);
    car.cost++;
    car.heading = (car.heading + (command == 'R' ? 1 : 3)) % HEADINGS;
    if (s->bug == TURN_CUTS_AGAIN && is_on(s, car, 'T')) car.cuts++;
    return car;
}

static int solve_by_bfs(Solver *s) {
    begin_search(s);
    int queued = 1;
    for (Node car; pop(s->run, &car);) {
        if (is_on(s, car, 'Y')) return car.cost;
        for (const char *command = s->commands; *command; command++) {
            const Node next = obey(s, car, *command);
            if (!is_allowed(s, next) || !record(s, next)) continue;
            if (s->bug == CUT_CHANGES_THE_MAP && is_on(s, next, 'T'))
                s->map[next.row][next.col] = 'G';
            if (s->bug == SHORT_QUEUE && queued == SHORT_QUEUE_LENGTH) crash(s->run);
            push(s->run, next);
            queued++;
        }
    }
    return UNREACHED;
}

static void bfs(Run *run, Bug bug) {
    const char *const orders[COMMAND_ORDERS] = {"FLR", "FRL", "LFR", "RFL", "LRF", "RLF"};
    Solver s = {.run = run, .bug = bug, .discipline = FIFO};
    s.commands = orders[choose(run, COMMAND_ORDERS)];
    answer_cases(&s, solve_by_bfs);
}

/* Dijkstra, in which each edge is a move to the next cell with the turns before it. */

static int commands_used(const Solver *s, Node car) {
    if (s->bug == FEWEST_CUTS_FIRST) return car.cost % HEAVY;
    if (s->bug != FEWEST_MOVES_FIRST) return car.cost;
    const int moves = car.cost / HEAVY, turns = car.cost % HEAVY;
    return moves + turns;
}

static int solve_by_dijkstra(Solver *s) {
    begin_search(s);
    for (Node car; pop(s->run, &car);) {
        if (is_on(s, car, 'Y')) return commands_used(s, car);
        for (int i = 0; i < HEADINGS; i++) {
            const Node next = drive(s, car, s->headings[i]);
            if (s->bug == NEVER_TURNS_BACK && abs(next.heading - car.heading) == 2) continue;
            if (s->bug == GOAL_WHEN_PUSHED && is_on(s, next, 'Y')) return next.cost;
            if (is_allowed(s, next) && record(s, next)) push(s->run, next);
        }
    }
    return UNREACHED;
}

static void dijkstra(Run *run, Bug bug) {
    Solver s = {.run = run, .bug = bug};
    choose_order(run, s.headings);
    s.discipline = bug == PLAIN_QUEUE ? FIFO : (Discipline)(FIRST_HEAP + choose(run, HEAPS));
    answer_cases(&s, solve_by_dijkstra);
}

/* A recursive DFS over the ways that enter no cell twice. */

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Solver *s, Node car) {
    if (s->pruning != NO_PRUNING && car.cost >= s->best) return;
    if (s->pruning == BY_COST_TABLE && !record(s, car)) return;
    if (is_on(s, car, 'Y')) {
        if (car.cost < s->best) s->best = car.cost;
        return;
    }

    s->is_on_path[car.row][car.col] = true;
    for (int i = 0; i < HEADINGS && step(s->run); i++) {
        const Node next = drive(s, car, s->headings[i]);
        if (!is_allowed(s, next) || s->is_on_path[next.row][next.col]) continue;
        explore(s, next);
        if (s->bug == CUT_NOT_GIVEN_BACK) car.cuts = next.cuts;
    }
    s->is_on_path[car.row][car.col] = false;
}

static int solve_by_dfs(Solver *s) {
    const int infinity = s->bug == INFINITY_TOO_SMALL ? SMALL_INFINITY : UNREACHED;
    if (s->bug != BEST_NOT_RESET) s->best = infinity;
    clear_tables(s);
    explore(s, s->start);
    return s->best == infinity ? UNREACHED : s->best;
}

static void dfs(Run *run, Bug bug, Pruning pruning) {
    Solver s = {.run = run, .bug = bug, .pruning = pruning, .best = UNREACHED};
    choose_order(run, s.headings);
    answer_cases(&s, solve_by_dfs);
}

/* Every set of trees is felled beforehand, and a BFS that may cut no more is run on the rest. */

static bool is_beside_open_cell(const Solver *s, Node tree) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        const Node neighbour = drive(s, tree, heading);
        if (is_inside(s, neighbour) && !is_on(s, neighbour, 'T')) return true;
    }
    return false;
}

static int list_trees(const Solver *s, Node trees[]) {
    int count = 0;
    for (int cell = 0; cell < s->size * s->size; cell++) {
        const Node tree = {.row = cell / s->size, .col = cell % s->size};
        if (s->bug == ONLY_OUTER_TREES && !is_beside_open_cell(s, tree)) continue;
        if (is_on(s, tree, 'T')) trees[count++] = tree;
    }
    return count;
}

/* The best answer after felling `wanted` of the `count` trees. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int fell_trees(Solver *s, const Node trees[], int count, int wanted) {
    if (wanted == 0) return solve_by_bfs(s);
    int best = UNREACHED;
    for (int i = 0; i < count && step(s->run); i++) {
        s->map[trees[i].row][trees[i].col] = 'G';
        const int answer = fell_trees(s, trees + i + 1, count - i - 1, wanted - 1);
        s->map[trees[i].row][trees[i].col] = 'T';
        if (answer < best) best = answer;
    }
    return best;
}

static int solve_by_tree_sets(Solver *s) {
    Node trees[MAX_SIZE * MAX_SIZE];
    const int count = list_trees(s, trees);
    int wanted = s->max_cuts;
    if (wanted > count && s->bug != EXACTLY_K_TREES) wanted = count;
    s->max_cuts = 0;
    return fell_trees(s, trees, count, wanted);
}

static void tree_sets(Run *run, Bug bug) {
    Solver s = {.run = run, .bug = bug, .commands = "FLR", .discipline = FIFO};
    answer_cases(&s, solve_by_tree_sets);
}

/* The wrong programs, each named after its bug. */

static void seen_without_cuts(Run *run) { bfs(run, SEEN_WITHOUT_CUTS); }
static void seen_cuts_as_flag(Run *run) { bfs(run, SEEN_CUTS_AS_FLAG); }
static void five_cut_layers(Run *run) { bfs(run, FIVE_CUT_LAYERS); }
static void short_queue(Run *run) { bfs(run, SHORT_QUEUE); }
static void queue_not_emptied(Run *run) { bfs(run, QUEUE_NOT_EMPTIED); }
static void turn_cuts_again(Run *run) { bfs(run, TURN_CUTS_AGAIN); }
static void cut_changes_the_map(Run *run) { bfs(run, CUT_CHANGES_THE_MAP); }
static void turn_without_wrap(Run *run) { dijkstra(run, TURN_WITHOUT_WRAP); }
static void never_turns_back(Run *run) { dijkstra(run, NEVER_TURNS_BACK); }
static void closed_when_pushed(Run *run) { dijkstra(run, CLOSED_WHEN_PUSHED); }
static void goal_when_pushed(Run *run) { dijkstra(run, GOAL_WHEN_PUSHED); }
static void plain_queue(Run *run) { dijkstra(run, PLAIN_QUEUE); }
static void fewest_moves_first(Run *run) { dijkstra(run, FEWEST_MOVES_FIRST); }
static void fewest_cuts_first(Run *run) { dijkstra(run, FEWEST_CUTS_FIRST); }
static void half_turn_costs_one(Run *run) { dfs(run, HALF_TURN_COSTS_ONE, BY_COST_TABLE); }
static void best_not_reset(Run *run) { dfs(run, BEST_NOT_RESET, BY_COST_TABLE); }
static void infinity_too_small(Run *run) { dfs(run, INFINITY_TOO_SMALL, BY_COST_TABLE); }
static void cut_not_given_back(Run *run) { dfs(run, CUT_NOT_GIVEN_BACK, BY_COST_TABLE); }
static void cost_by_cell(Run *run) { dfs(run, COST_BY_CELL, BY_COST_TABLE); }
static void separate_records(Run *run) { dfs(run, SEPARATE_RECORDS, BY_COST_TABLE); }
static void exactly_k_trees(Run *run) { tree_sets(run, EXACTLY_K_TREES); }
static void only_outer_trees(Run *run) { tree_sets(run, ONLY_OUTER_TREES); }

/* The programs whose answers are right. */

static void every_way(Run *run) { dfs(run, NO_BUG, NO_PRUNING); }
static void every_way_below_best(Run *run) { dfs(run, NO_BUG, BY_BEST_ANSWER); }
static void every_set_of_trees(Run *run) { tree_sets(run, NO_BUG); }
static void right_bfs(Run *run) { bfs(run, NO_BUG); }
static void right_dijkstra(Run *run) { dijkstra(run, NO_BUG); }

const Program tree_cut_second_pool[] = {
    {"seen without cuts", WRONG_ANSWER, COMMAND_ORDERS, seen_without_cuts},
    {"seen cuts as flag", WRONG_ANSWER, COMMAND_ORDERS, seen_cuts_as_flag},
    {"five cut layers", WRONG_ANSWER, COMMAND_ORDERS, five_cut_layers},
    {"short queue", WRONG_ANSWER, COMMAND_ORDERS, short_queue},
    {"queue not emptied", WRONG_ANSWER, COMMAND_ORDERS, queue_not_emptied},
    {"turn cuts again", WRONG_ANSWER, 1, turn_cuts_again},
    {"cut changes the map", WRONG_ANSWER, COMMAND_ORDERS, cut_changes_the_map},
    {"turn without wrap", WRONG_ANSWER, 1, turn_without_wrap},
    {"never turns back", WRONG_ANSWER, 1, never_turns_back},
    {"closed when pushed", WRONG_ANSWER, DIJKSTRA_VARIANTS, closed_when_pushed},
    {"goal when pushed", WRONG_ANSWER, DIJKSTRA_VARIANTS, goal_when_pushed},
    {"plain queue", WRONG_ANSWER, ORDERS, plain_queue},
    {"fewest moves first", WRONG_ANSWER, 1, fewest_moves_first},
    {"fewest cuts first", WRONG_ANSWER, 1, fewest_cuts_first},
    {"half turn costs one", WRONG_ANSWER, 1, half_turn_costs_one},
    {"best not reset", WRONG_ANSWER, 1, best_not_reset},
    {"infinity too small", WRONG_ANSWER, 1, infinity_too_small},
    {"cut not given back", WRONG_ANSWER, ORDERS, cut_not_given_back},
    {"cost by cell", WRONG_ANSWER, ORDERS, cost_by_cell},
    {"separate records", WRONG_ANSWER, ORDERS, separate_records},
    {"exactly K trees", WRONG_ANSWER, 1, exactly_k_trees},
    {"only outer trees", WRONG_ANSWER, 1, only_outer_trees},
    {"every way", TOO_MANY_STEPS, 1, every_way},
    {"every way below best", TOO_MANY_STEPS, ORDERS, every_way_below_best},
    {"every set of trees", TOO_MANY_STEPS, 1, every_set_of_trees},
    {"right BFS", ACCEPTED, COMMAND_ORDERS, right_bfs},
    {"right Dijkstra", ACCEPTED, DIJKSTRA_VARIANTS, right_dijkstra},
    {NULL},
};
