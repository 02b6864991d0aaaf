/* A known wrong algorithm. It is a few forms of the plain search with the same thing
 * wrong, each with its moves in any order. Or it is a few slips round a search that is right. */
#ifndef GRIDPUZZLE_PUZZLE_MISTAKE_H
#define GRIDPUZZLE_PUZZLE_MISTAKE_H

#include "core/puzzle/family.h"
#include "core/puzzle/plain_search.h"

enum {
    MOST_MISTAKES = 32, /* of one puzzle */
    MOST_FORMS = 8,     /* of one mistake */
};

typedef struct {
    int64_t (*answer)(Work *, const Problem *, int64_t value);
    int64_t value;
} Slip;

/* What a slip answers for "my infinity". It stands for any large number. */
enum { ANY_INFINITY = INT32_MAX };

/* What a slip answers where it goes wrong in a way that cannot be foretold. */
enum { ANY_WRONG_ANSWER = -4 };

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its tables read best in this order */
struct Mistake {
    const char *name; /* NULL for a rival */
    Family family;
    const char *description;

    /* It has one of these lists. Released grids depend on the first search of each. */
    PlainSearch searches[MOST_FORMS];
    Slip slips[MOST_FORMS];

    bool tells_answer; /* its description leads from a wrong number to the right one */

    /* What a grid must be like for it to show. */
    int least_k;
    int least_answer;
    bool (*draw)(Sketch *); /* if solvable noise will not do; false if the sketch is too small */
    const char *needs;      /* for the error when no grid is found, unless more room is all */
};

/* Both puzzles have these. */
#define SHORTEST_PATH_TURNS                                                                        \
    "The turns of a shortest path are counted, but a longer path can have fewer."
#define STOPS_AT_FIRST_SIGHT                                                                       \
    "The search ends when it first queues the goal, though a cheaper way there may be yet to "     \
    "come."
#define LOWERS_IN_PLACE                                                                            \
    "A cheaper way to a state changes the table, but is not followed any further."
#define LAST_ARRIVAL_WINS                                                                          \
    "Each arrival at the goal is taken for the answer, so a later one replaces a better one."

/* One way to write a mistake. Its first, which stands for it, is `(Variant){mistake}`. */
typedef struct {
    const Mistake *mistake;
    int form;
    int order; /* of its moves */
} Variant;

/* Goes on to another variant of the same mistake. False if that was the last. */
bool variant_next(Variant *variant);

/* What it answers, as plain_search tells it. */
int64_t variant_answer(Work *work, const Problem *problem, Variant variant);

static inline int64_t mistake_answer(Work *work, const Problem *problem, const Mistake *mistake) {
    return variant_answer(work, problem, (Variant){mistake});
}

/* Whether its answers are right, and its fault is the time that it takes. */
static inline bool mistake_is_slow(const Mistake *mistake) {
    return mistake->searches[0].queues_ties;
}

static inline bool mistake_has_slips(const Mistake *mistake) {
    return mistake->slips[0].answer != NULL;
}

/* A rival's slips only say where it goes wrong, so they fit the named mistakes too. */
static inline bool is_exact_rival(const Mistake *mistake) {
    return !mistake->name && !mistake_has_slips(mistake);
}

/* NULL if the puzzle has none of that name, in any case. */
const Mistake *mistake_named(const Puzzle *puzzle, Span name);

#endif
