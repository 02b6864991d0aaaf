/* Known wrong algorithms. Each is one plain search with one thing changed. */
#ifndef GRIDPUZZLE_PUZZLE_MISTAKE_H
#define GRIDPUZZLE_PUZZLE_MISTAKE_H

#include "puzzle/puzzle.h"

typedef struct {
    int turn;     /* quarters to the right, made first */
    bool goes_on; /* whether it then goes one cell */
    int64_t cost;
} Move;

enum { ANY_HEADING = (1 << HEADINGS) - 1 };

/* A breadth-first search over (cell, heading, cuts) that queues a state again whenever it finds a
 * cheaper way to it. With the puzzle's own moves and headings and no flaw, it is right. */
typedef struct {
    const Move *moves; /* ends with one that does nothing */
    unsigned headings; /* a bit for each one that it may start in */
    bool plain_queue;  /* a free move waits its turn like any other, and does not go first */

    /* The flaws. */
    bool ignores_heading;     /* its table of costs has no heading */
    bool ignores_cuts;        /* its table has no cuts */
    bool reads_cost_in_table; /* its queue has no cost */
    bool queues_once;         /* a state's first cost stands */
    bool expands_once;        /* only the first arrival in a state goes on */
    bool about_turn_never_cuts;
    bool starts_on_diagonal;
    int extra_cuts;
    int64_t first_cost;
    int64_t infinity;  /* if not 0, it takes this cost for "not reached" */
    int64_t tie_break; /* if not 0, it reports only the cost below this unit */
} PlainSearch;

struct Mistake {
    const char *name;
    const char *description;
    PlainSearch search;
    int least_k; /* with a smaller k it cannot show */
};

/* Bounds the time and the memory of a plain search. */
enum { MAX_PLAIN_STATES_LOG2 = 21, MAX_PLAIN_STATES = 1 << MAX_PLAIN_STATES_LOG2 };
bool mistake_check_limits(Work *work, int64_t cells, int64_t k);

/* The same for a problem, whose k counts only up to its blocked cells. */
bool mistake_check_problem(Work *work, const Problem *problem);

/* What the search answers, within those limits. It means nothing if the work has failed. */
int64_t plain_search(Work *work, const Problem *problem, const PlainSearch *search);

#endif
