/* The options of the commands. */
#ifndef GRIDPUZZLE_COMMANDS_OPTIONS_H
#define GRIDPUZZLE_COMMANDS_OPTIONS_H

#include "core/generate/groups.h"
#include "core/judge/runner.h"

typedef struct {
    Limits limits;
    bool has_time_limit, has_memory_limit; /* or they are the defaults */
    const char *seed;
    int jobs;
    bool wants_json, wants_help, wants_version;
    bool finds_counterexamples;
    bool is_unsandboxed;
    bool uses_pypy;
    bool reveals, publishes, is_dry_run;
    bool shows_output;

    /* Each is NULL unless it is given. */
    const char *time, *assignment, *tests, *save_folder, *database, *query, *table, *keys, *output;
    const char *map, *format;

    bool has_weights;
    int weights[GROUPS];
    int most_side, most_k; /* 0 unless they are given */

    /* The arguments that are no options. */
    char **operands;
    int operand_count;
} Options;

/* Options may stand anywhere before a "--". `argv` starts with the command's name, and `allowed`
 * has the names of its options, with spaces between them. */
bool options_read(Work *work, int argc, char **argv, const char *allowed, Options *options);

#endif
