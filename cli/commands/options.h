/* The options of the commands. */
#ifndef GRIDPUZZLE_COMMANDS_OPTIONS_H
#define GRIDPUZZLE_COMMANDS_OPTIONS_H

#include "sandbox/sandbox.h"

typedef struct {
    Limits limits;
    const char *seed;
    int jobs;
    bool wants_json, wants_help, wants_version;
    bool finds_counterexamples;
    bool is_unsandboxed;

    /* The arguments that are no options. */
    char **operands;
    int operand_count;
} Options;

/* Options may stand anywhere before a "--". `argv` starts with the command's name. */
bool options_read(Work *work, int argc, char **argv, Options *options);

#endif
