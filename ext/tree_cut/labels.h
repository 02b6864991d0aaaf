/* The scalar search, which tree_search_labels and tree_write_route share. */
#ifndef GRIDPUZZLE_TREE_CUT_LABELS_H
#define GRIDPUZZLE_TREE_CUT_LABELS_H

#include "tree_cut/tree_cut.h"

/* A car at some time. */
typedef struct {
    int state; /* its cell's index * 2, plus 1 if it is vertical */
    int left;  /* cuts that it has left */
    int trail; /* the searcher's own; labels inherit it */
} Label;

typedef struct {
    Work *work;
    const Grid *grid;
    int k;
    int *best;             /* by state, `offset` + the most cuts left of any label so far */
    int offset;            /* raising it forgets all earlier labels */
    Buffer now, next;      /* the labels of this time, and of the one after */
    int64_t until_pruning; /* labels to make before tree_cuts_to_goal is worth its cost */
} Labels;

/* Begins with the labels after one command. */
bool labels_begin(Work *work, const Grid *grid, int k, Labels *labels);

/* Goes one command on. False if no label is left, or on failure. */
bool labels_advance(Labels *labels);

static inline int labels_count(const Labels *labels) {
    return (int)(labels->now.size / sizeof(Label));
}

void labels_end(Labels *labels);

#endif
