/* One kind of puzzle, as all that is written once sees it. */
#ifndef GRIDPUZZLE_PUZZLE_PUZZLE_H
#define GRIDPUZZLE_PUZZLE_PUZZLE_H

#include "core/grid/grid.h"
#include "core/grid/read.h"

/* Statement ------------------------------------------------------------------------------------
 * A puzzle in words, for handouts and problem packages. */

/* Each text is prose in ASCII: a line feed ends a paragraph, and backquotes mark code. */
typedef struct {
    const char *title;
    const char *source; /* the contest problem that it follows */
    const char *number; /* of that problem */
    const char *rules;
    const char *solution;                                  /* how to write one */
    const char *input, *output;                            /* of a program */
    const char *check_rules, *check_pruning, *check_speed; /* what to do about each fault */
    const char *java_class;                                /* that its contest starts */

    /* A small grid that keeps to the contest's rules. After a change, run
     * packaging/problem/draw.sh. */
    const char *example;
    int example_k;
} Statement;

/* Puzzle ---------------------------------------------------------------------------------------
 * What a puzzle is. All shared code is written against this, and never asks which one it has. */

enum { UNREACHABLE = -1 };

typedef struct Puzzle Puzzle;
typedef struct Replay Replay;
typedef struct Mistake Mistake;
typedef struct Sketch Sketch;
typedef struct Suite Suite;

/* One instance of a puzzle, within all limits. */
typedef struct {
    const Puzzle *puzzle;
    Grid grid;
    int64_t k;        /* blocked cells that may be entered; 0 if the puzzle takes no k */
    int64_t stated_k; /* by the size line of the text that it was read from, or NO_K */
} Problem;

/* How a kind of cell is drawn. An end's sprite lies under its disc. */
typedef struct {
    char cell;        /* as it stands on a Replay's board */
    const char *name; /* for the legend */
    const char *svg;  /* shapes in a 32 x 32 square round the origin */
} Sprite;

/* What the contest allows in an input file. Grids in SQL are not bound by this. */
typedef struct {
    int most_cases;
    int least_side, most_side;
    int most_k;
    bool is_always_solvable;
} Contest;

/* A grid with one way through, or none. */
typedef struct {
    const char *rows;
    int turns; /* in how many of its four rotations it is tried */
    int k;
} Corridor;

struct Puzzle {
    const char *kind;     /* its name in SQL */
    const char *function; /* the SQL function that solves it */
    Syntax syntax;
    Contest contest;
    const Statement *statement;
    bool numbers_cases;        /* its judge's input counts the cases, and the output labels them */
    const char *solution_noun; /* what a solution is called */
    const char *solution_symbols; /* what one is spelt with, as messages list them */
    Message (*cost_in_words)(const Work *, int64_t cost); /* such as "8 commands" */
    const char *task;                                     /* for a picture of the bare puzzle */
    const char *k_meaning;                                /* for pictures, if it takes a k */
    const Sprite *sprites;                                /* ends with a cell of 0 */

    /* Fails if the problem is too much work. Never searches. NULL if none is. */
    bool (*check_limits)(Work *, const Problem *);

    /* The answer, or UNREACHABLE. It means nothing if the work has failed. */
    int64_t (*solve)(Work *, const Problem *);

    /* Appends a best solution, the same on every CPU. False if there is none, or on failure. */
    bool (*write_solution)(Work *, const Problem *, Buffer *);

    /* Plays out a solution, on a replay that is LEGAL until it says otherwise. If it cannot read
     * the solution, it records bad input in the work, and leaves the replay alone. */
    void (*replay)(Work *, const Problem *, Span solution, Replay *);

    /* Ends with a NULL name. It may grow. */
    const Mistake *mistakes;

    const Corridor *corridors; /* the shortest first; it ends with NULL rows */

    /* The names of those that the style `trap` aims at, ended by NULL. Released traps depend on
     * this list and on its order, so it can never change. */
    const char *const *trap_mistakes;

    /* Draws a grid on which searches that lack a visited set take exponential time. False if the
     * sketch is too small. */
    bool (*sketch_slow)(Sketch *);

    /* Draws a grid with a large answer. Needed only if a mistake has a `least_answer`. */
    void (*sketch_long)(Sketch *);

    /* Adds the tests of puzzle_suite, small ones first. Each must keep to `contest`. */
    void (*plan_suite)(Suite *);
};

static inline bool puzzle_takes_k(const Puzzle *puzzle) {
    return puzzle->syntax.size_line == SIZE_SIDE_AND_K;
}

/* In its contest's files. */
static inline bool puzzle_is_square(const Puzzle *puzzle) {
    return puzzle->syntax.size_line == SIZE_SIDE_AND_K;
}

/* Whether a solution is the grid with something written in, and not a row of commands. */
static inline bool puzzle_solution_is_grid(const Puzzle *puzzle) {
    return strchr(puzzle->solution_symbols, puzzle->syntax.blocked) != NULL;
}

/* The puzzle's syntax, with the symbols of a solution as its cells. */
static inline Syntax puzzle_solution_syntax(const Puzzle *puzzle) {
    Syntax syntax = puzzle->syntax;
    syntax.cells = puzzle->solution_symbols;
    return syntax;
}

/* kinds.c --------------------------------------------------------------------------------------
 * The list of puzzles. */

/* Ends with NULL. */
extern const Puzzle *const all_puzzles[];

/* Finds a puzzle by its kind, in any case and with any blanks around it. */
const Puzzle *puzzle_named(Work *work, Span kind);

/* problem.c ------------------------------------------------------------------------------------
 * From a grid's text and a k to a Problem. */

/* A problem as it is given, before its grid is read. */
typedef struct {
    const Puzzle *puzzle;
    Span text;
    int64_t k; /* or NO_K */
} ProblemText;

/* Reads a grid in any spelling and encoding. If `k` is NO_K, it comes from the size line. The
 * problem may refer to `text`. */
bool problem_read(Work *work, const Puzzle *puzzle, Span text, int64_t k, Problem *problem);

/* The example of the puzzle's statement. */
bool problem_example(Work *work, const Puzzle *puzzle, Problem *problem);

/* Completes a problem whose puzzle and grid are set, and checks its limits. */
bool problem_set_k(Work *work, Problem *problem, int64_t k);

/* Fails if the problem was read with a k that overruled its size line. A student's answer is never
 * judged on such a problem, since nobody can tell which k they were set. */
bool problem_check_stated_k(Work *work, const Problem *problem);

/* Solves it, and gives back the memory that the search took. */
int64_t problem_solve(Work *work, const Problem *problem);

#endif
