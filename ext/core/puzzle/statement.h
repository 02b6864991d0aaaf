/* A puzzle in words, for handouts and problem packages. */
#ifndef GRIDPUZZLE_PUZZLE_STATEMENT_H
#define GRIDPUZZLE_PUZZLE_STATEMENT_H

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

#endif
