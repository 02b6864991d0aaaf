/* The options of the commands. */
#ifndef GRIDPUZZLE_COMMANDS_OPTIONS_H
#define GRIDPUZZLE_COMMANDS_OPTIONS_H

#include "core/generate/suite.h"
#include "core/judge/runner.h"
#include "core/puzzle/puzzle.h"

/* What is not given is 0 or NULL, but for `jobs`. */
typedef struct {
    Limits limits;
    int jobs, most_side, most_k;
    int weights[GROUPS];

    const char *assignment, *database, *format, *keys, *map, *output, *query, *save_folder, *seed;
    const char *language, *table, *tests, *time;

    bool wants_help, wants_json, wants_version;
    bool is_dry_run, is_unsandboxed, uses_pypy;
    bool publishes, replaces, reveals, scales, shows_output, skips_counterexamples;

    /* The arguments that are no options. */
    char **operands;
    int operand_count;
} Options;

/* Options may stand anywhere before a "--". `argv` starts with the command's name, and `allowed`
 * has the names of its options, with spaces between them. */
bool options_read(Work *work, int argc, char **argv, const char *allowed, Options *options);

/* With the default for each that is not given. */
Limits options_limits(const Options *options);

/* NULL if they are not given. */
const int *options_weights(const Options *options);

/* That of the first operand, which is a kind, or the number of its problem at its contest. */
const Puzzle *options_puzzle(Work *work, const Options *options);

/* That of --language, or else of the system. */
const Catalog *options_catalog(const Options *options);

/* Splits an operand such as points=10. */
bool options_field(Work *work, const char *operand, Span *name, Span *value);

#endif
