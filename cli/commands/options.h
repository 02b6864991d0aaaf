/* The options of the commands. */
#ifndef GRIDPUZZLE_COMMANDS_OPTIONS_H
#define GRIDPUZZLE_COMMANDS_OPTIONS_H

#include "core/judge/runner.h"

/* Each is one bit, so that they make sets. They lie above the letters, which getopt returns too. */
enum {
    TIME_LIMIT = 1 << 8,
    MEMORY_LIMIT = 1 << 9,
    SEED = 1 << 10,
    JOBS = 1 << 11,
    JSON = 1 << 12,
    NO_COUNTEREXAMPLES = 1 << 13,
    NO_SANDBOX = 1 << 14,
    AT = 1 << 15,
    ASSIGNMENT = 1 << 16,
    REVEAL = 1 << 17,
    SHOW_VERSION = 1 << 18,
    PYPY = 1 << 19,
    TESTS = 1 << 20,
    SHOW_OUTPUT = 1 << 21,
    SAVE = 1 << 22,
    DATABASE = 1 << 23,
    FROM = 1 << 24,
    INTO = 1 << 25,
    PUBLISH = 1 << 26,
    DISMISS = 1 << 27,
    OUTPUT = 1 << 28,
    MAP = 1 << 29,
    DRY_RUN = 1 << 30,
};

typedef struct {
    Limits limits;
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
    const char *map;

    /* The arguments that are no options. */
    char **operands;
    int operand_count;
} Options;

/* Options may stand anywhere before a "--". `argv` starts with the command's name. */
bool options_read(Work *work, int argc, char **argv, unsigned allowed, Options *options);

#endif
