/* Wrong solvers of laser. Each has one bug, at the line marked so. A beam's cost is its mirrors. */
#define WRONG_PLUMBING
#include "wrong.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOVES = 3, CONTEST_CELLS = 100 * 100 };

/* The order decides ties, and so what some of the bugs answer. */
static const int MOVE_TURNS[MOVES] = {STRAIGHT, TURN_LEFT, TURN_RIGHT};

static const int ANY_WAY_FREE[HEADINGS] = {0};

static int start_cell(Plain grid) { return first_cell(grid, 'C'); }

static bool is_goal(Plain grid, int cell) {
    return grid.cells[cell] == 'C' && cell != start_cell(grid);
}

static void queue_start(Plain grid, const int first_costs[HEADINGS], Queue *queue) {
    for (int heading = 0; heading < HEADINGS; heading++) {
        Arrival beam = {.cell = start_cell(grid), .heading = heading, .cost = first_costs[heading]};
        push(queue, beam);
    }
}

/* Turns the beam and steps it on. False if it leaves the grid or meets a wall. */
static bool shine(Plain grid, Arrival *beam, int move) {
    beam->heading = turned(beam->heading, MOVE_TURNS[move]);
    beam->cost += MOVE_TURNS[move] != STRAIGHT;
    beam->cell = neighbour(grid, beam->cell, beam->heading);
    return beam->cell != OFF_GRID && grid.cells[beam->cell] != '*';
}

/* A beam ends at the goal. The caller has seen to it that it costs less than `best`. */
static void record_or_queue(Plain grid, Arrival beam, int *best, Queue *queue) {
    if (is_goal(grid, beam.cell))
        *best = beam.cost;
    else
        push(queue, beam);
}

/* The right solver, when it is told that no first direction costs anything. */
static int fewest_mirrors(Plain grid, const int first_costs[HEADINGS]) {
    int mirrors[CONTEST_CELLS][HEADINGS];
    int best = UNREACHED;
    Queue queue = {0};

    for (int cell = 0; cell < grid.rows * grid.cols; cell++)
        fill_unreached(mirrors[cell], HEADINGS);
    queue_start(grid, first_costs, &queue);

    for (Arrival beam; pop(&queue, &beam);) {
        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move) || next.cost >= best) continue;
            if (next.cost >= mirrors[next.cell][next.heading]) continue;

            mirrors[next.cell][next.heading] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int one_visit_per_cell(Plain grid, int k) {
    (void)k;
    bool closed[MAX_CELLS] = {0}; /* Bug: the heading is part of the state too. */
    int best = UNREACHED;
    Queue level = {0}, next_level = {0};

    int start = start_cell(grid);
    queue_start(grid, ANY_WAY_FREE, &level);

    while (level.head < level.tail) {
        for (Arrival beam; pop(&level, &beam);) {
            /* The start is queued once for each heading, and all four must go on. */
            if (closed[beam.cell] && beam.cell != start) continue;
            closed[beam.cell] = true;

            for (int move = 0; move < MOVES; move++) {
                Arrival next = beam;
                if (!shine(grid, &next, move) || next.cost >= best || closed[next.cell]) continue;
                record_or_queue(grid, next, &best, next.cost == beam.cost ? &level : &next_level);
            }
        }

        level = next_level;
        next_level = (Queue){0};
    }

    clear(&level);
    return answer(best);
}

static int strictly_better_only(Plain grid, int k) {
    (void)k;
    int mirrors[MAX_CELLS];
    int best = UNREACHED;
    Queue queue = {0};

    fill_unreached(mirrors, MAX_CELLS);
    mirrors[start_cell(grid)] = 0;
    queue_start(grid, ANY_WAY_FREE, &queue);

    for (Arrival beam; pop(&queue, &beam);) {
        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move) || next.cost >= best) continue;
            if (next.cost >= mirrors[next.cell]) continue; /* Bug: a tie may head a better way. */

            mirrors[next.cell] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

static int counts_segments(Plain grid, int k) {
    (void)k;
    int mirrors = fewest_mirrors(grid, ANY_WAY_FREE);
    return mirrors < 0 ? -1 : mirrors + 1; /* Bug: the first stretch needs no mirror. */
}

/* Turning about can only pay at the start, so no later move needs to allow it. */
static int fixed_first_direction(Plain grid, int k) {
    (void)k;
    /* Bug: every first direction is free. */
    const int first_costs[HEADINGS] = {[UP] = 1, [RIGHT] = 0, [DOWN] = 1, [LEFT] = 1};
    return fewest_mirrors(grid, first_costs);
}

/* Gives each cell the fewest steps from the start. */
static void count_steps(Plain grid, int steps[MAX_CELLS]) {
    Queue queue = {0};

    fill_unreached(steps, MAX_CELLS);
    steps[start_cell(grid)] = 0;
    queue_start(grid, ANY_WAY_FREE, &queue);

    for (Arrival beam; pop(&queue, &beam);) {
        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move) || steps[next.cell] != UNREACHED) continue;

            steps[next.cell] = steps[beam.cell] + 1;
            push(&queue, next);
        }
    }
}

static int shortest_path_turns(Plain grid, int k) {
    (void)k;
    int steps[MAX_CELLS], turns[MAX_CELLS][HEADINGS];
    int best = UNREACHED;
    Queue queue = {0};

    count_steps(grid, steps);
    for (int cell = 0; cell < MAX_CELLS; cell++) fill_unreached(turns[cell], HEADINGS);
    queue_start(grid, ANY_WAY_FREE, &queue);

    for (Arrival beam; pop(&queue, &beam);) {
        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move) || next.cost >= best) continue;
            if (steps[next.cell] <= steps[beam.cell]) continue; /* Bug: a detour may turn less. */
            if (next.cost >= turns[next.cell][next.heading]) continue;

            turns[next.cell][next.heading] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }
    return answer(best);
}

/* Keeps a queue as a binary heap by cost, after a push. */
static void sift_up(Queue *heap) {
    for (size_t at = heap->tail - 1; at && heap->items[at].cost < heap->items[(at - 1) / 2].cost;
         at = (at - 1) / 2) {
        const Arrival parent = heap->items[(at - 1) / 2];
        heap->items[(at - 1) / 2] = heap->items[at];
        heap->items[at] = parent;
    }
}

static Arrival pop_cheapest(Queue *heap) {
    Arrival *items = heap->items;
    const Arrival top = items[0];
    items[0] = items[--heap->tail];
    for (size_t at = 0, least = 0;; at = least) {
        for (size_t child = 2 * at + 1; child <= 2 * at + 2 && child < heap->tail; child++)
            if (items[child].cost < items[least].cost) least = child;
        if (least == at) return top;

        const Arrival parent = items[at];
        items[at] = items[least];
        items[least] = parent;
    }
}

static int closes_when_popped(Plain grid, int k) {
    (void)k;
    const int start = (int)(strrchr(grid.cells, 'C') - grid.cells), goal = start_cell(grid);
    int mirrors[MAX_CELLS][HEADINGS];
    bool closed[MAX_CELLS] = {0};
    int best = UNREACHED;
    Queue heap = {0};
    for (int cell = 0; cell < MAX_CELLS; cell++) fill_unreached(mirrors[cell], HEADINGS);

    for (int heading = 0; heading < HEADINGS; heading++) push(&heap, (Arrival){start, heading});

    while (heap.tail && best == UNREACHED) {
        const Arrival beam = pop_cheapest(&heap);
        if (beam.cell == goal) best = beam.cost;
        if (beam.cost > mirrors[beam.cell][beam.heading]) continue;
        closed[beam.cell] = true;

        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move)) continue;
            if (closed[next.cell]) continue; /* Bug: only one of its headings is done with. */
            if (next.cost >= mirrors[next.cell][next.heading]) continue;

            mirrors[next.cell][next.heading] = next.cost;
            push(&heap, next);
            sift_up(&heap);
        }
    }

    clear(&heap);
    return answer(best);
}

static int stops_at_first_sight(Plain grid, int k) {
    (void)k;
    int mirrors[MAX_CELLS][HEADINGS];
    int first = UNREACHED;
    Queue level = {0}, next_level = {0};

    for (int cell = 0; cell < MAX_CELLS; cell++) fill_unreached(mirrors[cell], HEADINGS);
    queue_start(grid, ANY_WAY_FREE, &level);

    while (level.head < level.tail) {
        for (Arrival beam; pop(&level, &beam);) {
            for (int move = 0; move < MOVES && first == UNREACHED; move++) {
                Arrival next = beam;
                if (beam.cell == start_cell(grid) && MOVE_TURNS[move] != STRAIGHT) continue;
                if (!shine(grid, &next, move)) continue;
                if (next.cost >= mirrors[next.cell][next.heading]) continue;

                mirrors[next.cell][next.heading] = next.cost;
                /* Bug: only a beam that is popped is sure to be the cheapest. */
                record_or_queue(grid, next, &first, next.cost == beam.cost ? &level : &next_level);
            }
        }

        level = next_level;
        next_level = (Queue){0};
    }
    return answer(first);
}

static int swaps_width_and_height(Plain grid, int k) {
    (void)k;
    char cells[MAX_CELLS + 1] = "";
    for (int cell = 0; grid.cells[cell]; cell++) {
        /* Bug: a row is tested against W, and a column against H. */
        const bool is_outside = cell / grid.cols >= grid.cols || cell % grid.cols >= grid.rows;
        cells[cell] = (char)(is_outside && cell != start_cell(grid) ? '*' : grid.cells[cell]);
    }
    return fewest_mirrors((Plain){grid.rows, grid.cols, cells}, ANY_WAY_FREE);
}

static int costs_in_8_bits(Plain grid, int k) {
    (void)k;
    int mirrors = fewest_mirrors(grid, ANY_WAY_FREE);
    return mirrors < 0 ? -1 : (unsigned char)mirrors; /* Bug: it can need more. */
}

static int small_infinity(Plain grid, int k) {
    (void)k;
    int mirrors = fewest_mirrors(grid, ANY_WAY_FREE);
    return mirrors < 1000 ? mirrors : 1000; /* Bug: it can need more. */
}

/* Its bug is in its time, which requeueing_steps counts. */
static int requeues_equal_arrivals(Plain grid, int k) {
    (void)k;
    return fewest_mirrors(grid, ANY_WAY_FREE);
}

const WrongSolver wrong_laser_solvers[] = {
    {"one_visit_per_cell", one_visit_per_cell},
    {"strictly_better_only", strictly_better_only},
    {"counts_segments", counts_segments},
    {"fixed_first_direction", fixed_first_direction},
    {"shortest_path_turns", shortest_path_turns},
    {"closes_when_popped", closes_when_popped},
    {"stops_at_first_sight", stops_at_first_sight},
    {"swaps_width_and_height", swaps_width_and_height, {7, 12}},
    {"costs_in_8_bits", costs_in_8_bits, {25, 25}},
    {"small_infinity", small_infinity, {45, 45}},
    {"requeues_equal_arrivals", requeues_equal_arrivals},
    {NULL, NULL},
};

long requeueing_steps(Plain grid, long most) {
    int mirrors[CONTEST_CELLS];
    int best = UNREACHED;
    Queue queue = {0};
    long taken = 0;

    fill_unreached(mirrors, CONTEST_CELLS);
    mirrors[start_cell(grid)] = 0;
    queue_start(grid, ANY_WAY_FREE, &queue);

    for (Arrival beam; taken < most && pop(&queue, &beam); taken++) {
        for (int move = 0; move < MOVES; move++) {
            Arrival next = beam;
            if (!shine(grid, &next, move) || next.cost >= best) continue;
            if (next.cost > mirrors[next.cell]) continue; /* Bug: twins are all queued. */

            mirrors[next.cell] = next.cost;
            record_or_queue(grid, next, &best, &queue);
        }
    }

    clear(&queue);
    return taken;
}
