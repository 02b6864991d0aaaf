/* The known mistakes, written as a student would write them. This shares no code with the product.
 * k is at most 5. Grids are at most 16 x 16, but for bugs that need a larger one. */
#ifndef GRIDPUZZLE_TESTS_WRONG_H
#define GRIDPUZZLE_TESTS_WRONG_H

#include "reference.h"

typedef struct {
    const char *mistake;
    int (*solve)(Plain grid, int k); /* its answer, or -1 */
    struct {
        int rows, cols, k;
    } shows_on; /* if not on 10 x 10, with k from 1 to 3 */
} WrongSolver;

/* Each ends with a NULL name. */
extern const WrongSolver wrong_tree_cut_solvers[], wrong_laser_solvers[];

/* How many calls a tree_cut search over all simple paths makes, up to `most`. */
long backtracking_steps(Plain grid, int k, long most);

/* How many arrivals a laser search takes from its queue, up to `most`, if it queues again every
 * one that is as good as its cell's best. For grids up to 100 x 100. */
long requeueing_steps(Plain grid, long most);

/* The rest is for the two files of solvers, and its short names stay out of the tests. */
#ifdef WRONG_PLUMBING

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 16 * 16, OFF_GRID = -1, UNREACHED = INT_MAX };

/* Both run clockwise, so a turn is added to a heading. */
enum { UP, RIGHT, DOWN, LEFT, HEADINGS };
enum { STRAIGHT, TURN_RIGHT, TURN_ABOUT, TURN_LEFT, TURNS };

typedef struct {
    int cell, heading, cost;
    int cuts; /* only the car has any */
} Arrival;

/* Starts zeroed. It grows, since some of the searches queue a state many times. */
typedef struct {
    Arrival *items;
    size_t head, tail, room;
} Queue;

static inline void push(Queue *queue, Arrival arrival) {
    if (queue->tail == queue->room) {
        queue->room = 2 * queue->room + MAX_CELLS;
        Arrival *grown = realloc(queue->items, queue->room * sizeof *grown);
        if (!grown) abort();
        queue->items = grown;
    }
    queue->items[queue->tail++] = arrival;
}

static inline void clear(Queue *queue) {
    free(queue->items);
    *queue = (Queue){0};
}

/* A queue found empty is cleared, so a search that runs to its end has nothing to free. */
static inline bool pop(Queue *queue, Arrival *arrival) {
    if (queue->head == queue->tail) {
        clear(queue);
        return false;
    }
    *arrival = queue->items[queue->head++];
    return true;
}

static inline int first_cell(Plain grid, char symbol) {
    return (int)(strchr(grid.cells, symbol) - grid.cells);
}

static inline int turned(int heading, int turn) { return (heading + turn) % HEADINGS; }

static inline int neighbour(Plain grid, int cell, int heading) {
    int row = cell / grid.cols + (heading == DOWN) - (heading == UP);
    int col = cell % grid.cols + (heading == RIGHT) - (heading == LEFT);

    if (row < 0 || row >= grid.rows || col < 0 || col >= grid.cols) return OFF_GRID;
    return row * grid.cols + col;
}

static inline void fill_unreached(int *costs, int count) {
    for (int i = 0; i < count; i++) costs[i] = UNREACHED;
}

static inline int answer(int best) { return best == UNREACHED ? -1 : best; }

#endif
#endif
