/* A known wrong algorithm. It is a few forms of the plain search with the same thing
 * wrong, each with its moves in any order. Or it is a few slips round a search that is right. */
#ifndef GRIDPUZZLE_PUZZLE_MISTAKE_H
#define GRIDPUZZLE_PUZZLE_MISTAKE_H

#include "core/puzzle/plain_search.h"

/* The kinds of fault that an experiment can prove; see judge/finding.h. */
typedef enum { NO_FAMILY, OF_RULES, OF_PRUNING, OF_LEFTOVER, FAMILIES } Family;

/* NULL for NO_FAMILY. */
static inline const char *family_name(Family family) {
    static const char *const names[FAMILIES] = {0, "rules", "pruning", "leftover"};
    return names[family];
}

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

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its tables read best in this order */
struct Mistake {
    const char *name;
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

/* One way to write a mistake. Its first, which stands for it, is `(Variant){mistake}`. */
typedef struct {
    const Mistake *mistake;
    int form;
    int order; /* of its moves */
} Variant;

/* Goes on to another variant of the same mistake. False if that was the last. */
bool variant_next(Variant *variant);

/* What it answers, as plain_search tells it. */
int64_t variant_answer_within(Work *work, const Problem *problem, Variant variant, int64_t *budget);

static inline int64_t variant_answer(Work *work, const Problem *problem, Variant variant) {
    return variant_answer_within(work, problem, variant, &(int64_t){0});
}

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

/* NULL if the puzzle has none of that name, in any case. */
const Mistake *mistake_named(const Puzzle *puzzle, Span name);

#endif
