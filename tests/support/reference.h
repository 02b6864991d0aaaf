/* The rules, played as plainly as possible. This shares no code with the product. */
#ifndef GRIDPUZZLE_TESTS_REFERENCE_H
#define GRIDPUZZLE_TESTS_REFERENCE_H

#include <stdbool.h>

typedef struct {
    int rows, cols;
    char *cells; /* by rows, with nothing between them, ended by NUL */
} Plain;

/* Tries every command in every state, and counts the cuts. */
int reference_tree_cut(Plain grid, int k);

/* The same, but remembers which trees are cut. For at most 12 cells. */
int reference_tree_cut_literally(Plain grid, int k);

/* Follows every beam that needs no mirror, then every one that needs one, and so on. */
int reference_laser(Plain grid);

/* Tries every layout. For about 9 cells. */
int reference_laser_literally(Plain grid);

/* The cost of a legal solution, or -1. A layout is spelt like `cells`. */
int reference_route_cost(Plain grid, int k, const char *route);
int reference_layout_cost(Plain grid, const char *layout);

#endif
