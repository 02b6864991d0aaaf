/* Wrong solvers of tree_cut. Each has one bug, at the line marked so. */
#define WRONG_PLUMBING
#include "wrong.h"

#include <stdbool.h>
#include <stddef.h>

/* From 0 to 6 cuts, since one solver allows itself one more than the largest k. */
enum { CUT_COUNTS = 7, STATES = MAX_CELLS * HEADINGS * CUT_COUNTS };

/* The commands in a move, which is a turn and then a step. */
static const int TRUE_COSTS[TURNS] = {
    [STRAIGHT] = 1, [TURN_RIGHT] = 2, [TURN_ABOUT] = 3, [TURN_LEFT] = 2};

static Arrival start_facing(Plain grid, int heading) {
    return (Arrival){.cell = first_cell(grid, 'X'), .heading = heading};
}

static int state_of(Arrival car) {
    return (car.cell * HEADINGS + car.heading) * CUT_COUNTS + car.cuts;
}

/* Turns the car and steps it on. False if it leaves the grid or cuts more than k trees. */
static bool drive(Plain grid, int k, Arrival *car, int turn, const int costs[TURNS]) {
    car->heading = turned(car->heading, turn);
    car->cell = neighbour(grid, car->cell, car->heading);
    if (car->cell == OFF_GRID) return false;

    car->cost += costs[turn];
    car->cuts += grid.cells[car->cell] == 'T';
    return car->cuts <= k;
}

/* A route ends at the goal. The caller has seen to it that the car costs less than `best`. */
static void record_or_queue(Plain grid, Arrival car, int *best, Queue *queue) {
    if (grid.cells[car.cell] == 'Y')
        *best = car.cost;
    else
        push(queue, car);
}

/* The right solver, for the bugs that only give it a wrong input. */
static int fewest_commands(Plain grid, int k, Arrival start, const int costs[TURNS]) {
    int cost[STATES];
    int best = UNREACHED;
    Queue queue = {0};

    fill_unreached(cost, STATES);
    cost[state_of(start)] = 0;
    record_or_queue(grid, start, &best, &queue);

    for (Arrival car; pop(&queue, &car);) {
        for (int turn = 0; turn < TURNS; turn++) {
            Arrival next = car;
            if (!drive(grid, k, &next, turn, costs) || next.cost >= best) continue;
            if (next.cost >= cost[state_of(next)]) continue;

            cost[state_of(next)] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

/* Carries out F, L or R. False if the rules forbid it. */
static bool obey(Plain grid, int k, Arrival *car, char command) {
    if (command == 'F') return drive(grid, k, car, STRAIGHT, TRUE_COSTS);

    car->heading = turned(car->heading, command == 'L' ? TURN_LEFT : TURN_RIGHT);
    car->cost++;
    return true;
}

static int visited_ignores_cuts(Plain grid, int k) {
    bool visited[MAX_CELLS][HEADINGS] = {0}; /* Bug: the cuts are part of the state too. */
    int best = UNREACHED;
    Queue queue = {0};

    Arrival start = start_facing(grid, UP);
    visited[start.cell][start.heading] = true;
    push(&queue, start);

    for (Arrival car; pop(&queue, &car);) {
        for (const char *command = "FLR"; *command; command++) {
            Arrival next = car;
            if (!obey(grid, k, &next, *command) || next.cost >= best) continue;
            if (visited[next.cell][next.heading]) continue;

            visited[next.cell][next.heading] = true;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int visited_on_push(Plain grid, int k) {
    bool visited[STATES] = {0};
    int best = UNREACHED;
    Queue queue = {0};

    Arrival start = start_facing(grid, UP);
    visited[state_of(start)] = true;
    push(&queue, start);

    for (Arrival car; pop(&queue, &car);) {
        for (int turn = 0; turn < TURNS; turn++) {
            Arrival next = car;
            if (!drive(grid, k, &next, turn, TRUE_COSTS) || next.cost >= best) continue;
            if (visited[state_of(next)]) continue; /* Bug: this way there may be cheaper. */

            visited[state_of(next)] = true;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int one_cost_per_cell(Plain grid, int k) {
    int cost[MAX_CELLS][CUT_COUNTS];
    int best = UNREACHED;
    Queue queue = {0};

    Arrival start = start_facing(grid, UP);
    for (int cell = 0; cell < MAX_CELLS; cell++) fill_unreached(cost[cell], CUT_COUNTS);
    cost[start.cell][0] = 0;
    push(&queue, start);

    for (Arrival car; pop(&queue, &car);) {
        car.cost = cost[car.cell][car.cuts]; /* Bug: that may be another heading's cost. */

        for (int turn = 0; turn < TURNS; turn++) {
            Arrival next = car;
            if (!drive(grid, k, &next, turn, TRUE_COSTS) || next.cost >= best) continue;
            if (next.cost >= cost[next.cell][next.cuts]) continue;

            cost[next.cell][next.cuts] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int cheap_about_turn(Plain grid, int k) {
    /* Bug: turning about and stepping is three commands. */
    const int costs[TURNS] = {[STRAIGHT] = 1, [TURN_RIGHT] = 2, [TURN_ABOUT] = 2, [TURN_LEFT] = 2};
    return fewest_commands(grid, k, start_facing(grid, UP), costs);
}

static int no_cut_behind(Plain grid, int k) {
    int cost[STATES];
    int best = UNREACHED;
    Queue queue = {0};

    Arrival start = start_facing(grid, UP);
    fill_unreached(cost, STATES);
    cost[state_of(start)] = 0;
    push(&queue, start);

    for (Arrival car; pop(&queue, &car);) {
        for (int turn = 0; turn < TURNS; turn++) {
            Arrival next = car;
            if (!drive(grid, k, &next, turn, TRUE_COSTS) || next.cost >= best) continue;
            if (turn == TURN_ABOUT && grid.cells[next.cell] == 'T') continue; /* Bug: it may cut. */
            if (next.cost >= cost[state_of(next)]) continue;

            cost[state_of(next)] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int one_cut_too_many(Plain grid, int k) {
    int allowed = k + 1; /* Bug: off by one. */
    return fewest_commands(grid, allowed, start_facing(grid, UP), TRUE_COSTS);
}

static int one_cut_too_few(Plain grid, int k) {
    int allowed = k > 0 ? k - 1 : 0; /* Bug: off by one. */
    return fewest_commands(grid, allowed, start_facing(grid, UP), TRUE_COSTS);
}

static int start_row_as_column(Plain grid, int k) {
    int row = first_cell(grid, 'X') / grid.cols;
    int col = row; /* Bug: X has a column of its own. */
    if (col >= grid.cols) return -1;

    Arrival start = {.cell = row * grid.cols + col, .heading = UP};
    return fewest_commands(grid, k, start, TRUE_COSTS);
}

/* Costs only rise along a route, so capping the answer does what capping the table would. */
static int infinity_is_100(Plain grid, int k) {
    int commands = fewest_commands(grid, k, start_facing(grid, UP), TRUE_COSTS);
    return commands < 100 ? commands : -1; /* Bug: a route can be longer. */
}

static int wrong_start_heading(Plain grid, int k) {
    Arrival start = start_facing(grid, RIGHT); /* Bug: the car faces up. */
    return fewest_commands(grid, k, start, TRUE_COSTS);
}

static int free_start_heading(Plain grid, int k) {
    int best = UNREACHED;

    for (int heading = 0; heading < HEADINGS; heading++) { /* Bug: only up is free. */
        int commands = fewest_commands(grid, k, start_facing(grid, heading), TRUE_COSTS);
        if (commands >= 0 && commands < best) best = commands;
    }
    return answer(best);
}

static int free_turns(Plain grid, int k) {
    const int costs[TURNS] = {1, 1, 1, 1}; /* Bug: a turn is a command too. */
    return fewest_commands(grid, k, start_facing(grid, UP), costs);
}

static int stops_at_first_sight(Plain grid, int k) {
    enum { COSTS = 4 }; /* that can be waiting at one time */
    int cost[STATES];
    int first = UNREACHED;
    Queue by_cost[COSTS] = {{0}};

    fill_unreached(cost, STATES);
    cost[state_of(start_facing(grid, UP))] = 0;
    push(&by_cost[0], start_facing(grid, UP));

    for (int now = 0; now < 3 * MAX_CELLS; now++) {
        for (Arrival car; pop(&by_cost[now % COSTS], &car);) {
            for (int turn = 0; turn < TURNS && first == UNREACHED; turn++) {
                Arrival next = car;
                if (!drive(grid, k, &next, turn, TRUE_COSTS)) continue;
                if (next.cost >= cost[state_of(next)]) continue;

                cost[state_of(next)] = next.cost;
                /* Bug: only a car that is popped is sure to be the cheapest. */
                record_or_queue(grid, next, &first, &by_cost[next.cost % COSTS]);
            }
        }
    }
    return answer(first);
}

static int shortest_path_turns(Plain grid, int k) {
    enum { STEP = 10000 }; /* Bug: a step costs 1, as a turn does. */
    const int costs[TURNS] = {STEP, STEP + 1, STEP + 2, STEP + 1};
    const int cost = fewest_commands(grid, k, start_facing(grid, UP), costs);
    return cost < 0 ? -1 : cost / STEP + cost % STEP;
}

static int keeps_two_minima(Plain grid, int k) {
    int cost[MAX_CELLS][HEADINGS], cuts[MAX_CELLS][HEADINGS];
    int best = UNREACHED;
    Queue queue = {0};

    for (int cell = 0; cell < MAX_CELLS; cell++) {
        fill_unreached(cost[cell], HEADINGS);
        fill_unreached(cuts[cell], HEADINGS);
    }
    cost[start_facing(grid, UP).cell][UP] = 0;
    push(&queue, start_facing(grid, UP));

    for (Arrival car; pop(&queue, &car);) {
        for (int turn = 0; turn < TURNS; turn++) {
            Arrival next = car;
            if (!drive(grid, k, &next, turn, TRUE_COSTS) || next.cost >= best) continue;
            int *least_cost = &cost[next.cell][next.heading],
                *least_cuts = &cuts[next.cell][next.heading];
            /* Bug: the two may come from different routes. */
            if (next.cost >= *least_cost && next.cuts >= *least_cuts) continue;

            if (next.cost < *least_cost) *least_cost = next.cost;
            if (next.cuts < *least_cuts) *least_cuts = next.cuts;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int right(Plain grid, int k) {
    return fewest_commands(grid, k, start_facing(grid, UP), TRUE_COSTS);
}

static int zero_when_unreachable(Plain grid, int k) {
    return right(grid, k) < 0 ? 0 : right(grid, k); /* Bug: it is -1. */
}

static int infinity_when_unreachable(Plain grid, int k) {
    return right(grid, k) < 0 ? UNREACHED : right(grid, k); /* Bug: it is -1. */
}

static int cuts_exactly_k(Plain grid, int k) {
    int trees = 0;
    for (const char *cell = grid.cells; *cell; cell++) trees += *cell == 'T';
    return trees < k ? -1 : right(grid, k); /* Bug: it may cut fewer. */
}

static int mishandles_k_0(Plain grid, int k) {
    int commands = -1;
    for (int cuts = 1; cuts <= k; cuts++) commands = right(grid, cuts); /* Bug: start from 0. */
    return commands;
}

static int mishandles_k_5(Plain grid, int k) {
    return right(grid, k < 5 ? k : 4); /* Bug: there are six levels. */
}

const WrongSolver wrong_tree_cut_solvers[] = {
    {"visited_ignores_cuts", visited_ignores_cuts},
    {"visited_on_push", visited_on_push},
    {"one_cost_per_cell", one_cost_per_cell},
    {"cheap_about_turn", cheap_about_turn},
    {"no_cut_behind", no_cut_behind},
    {"one_cut_too_many", one_cut_too_many},
    {"one_cut_too_few", one_cut_too_few},
    {"start_row_as_column", start_row_as_column},
    {"infinity_is_100", infinity_is_100},
    {"wrong_start_heading", wrong_start_heading},
    {"free_start_heading", free_start_heading},
    {"free_turns", free_turns},
    {"stops_at_first_sight", stops_at_first_sight},
    {"shortest_path_turns", shortest_path_turns, {10, 10, 1}},
    {"keeps_two_minima", keeps_two_minima},
    {"zero_when_unreachable", zero_when_unreachable},
    {"infinity_when_unreachable", infinity_when_unreachable},
    {"cuts_exactly_k", cuts_exactly_k},
    {"mishandles_k_0", mishandles_k_0, {10, 10, 0}},
    {"mishandles_k_5", mishandles_k_5, {10, 10, 5}},
    {NULL, NULL},
};

typedef struct {
    Plain grid;
    int k, best;
    long calls, most;
    bool visited[MAX_CELLS];
} Backtracking;

/* NOLINTNEXTLINE(misc-no-recursion): its calls are what is counted, and go MAX_CELLS deep. */
static void backtrack(Backtracking *search, Arrival car) {
    if (search->calls >= search->most) return;
    search->calls++;

    if (search->grid.cells[car.cell] == 'Y') {
        search->best = car.cost;
        return;
    }

    search->visited[car.cell] = true;
    for (int turn = 0; turn < TURNS; turn++) {
        Arrival next = car;
        if (!drive(search->grid, search->k, &next, turn, TRUE_COSTS)) continue;
        if (next.cost < search->best && !search->visited[next.cell]) backtrack(search, next);
    }
    search->visited[car.cell] = false; /* Bug: so every path to this cell searches on afresh. */
}

long backtracking_steps(Plain grid, int k, long most) {
    Backtracking search = {.grid = grid, .k = k, .best = UNREACHED, .most = most};
    backtrack(&search, start_facing(grid, UP));
    return search.calls;
}
