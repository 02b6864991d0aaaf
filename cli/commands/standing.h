/* How a gradebook stands, as several commands print it. */
#ifndef GRIDPUZZLE_COMMANDS_STANDING_H
#define GRIDPUZZLE_COMMANDS_STANDING_H

#include "commands/options.h"
#include "gradebook/script.h"

/* The assignment that --assignment names. Its `at` is NULL if there is no such option. */
bool assignment_asked_for(Call *call, const Options *options, Span *assignment);

/* The rows of the query `grades`, the published grades that have moved, and `attention`. */
void print_standing(Call *call, const char *grades, Span assignment);

/* A line on stderr, if anything needs attention. */
void tell_of_attention(Call *call, const char *path);

#endif
