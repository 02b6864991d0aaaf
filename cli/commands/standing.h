/* How a gradebook stands, as several commands print it. */
#ifndef GRIDPUZZLE_COMMANDS_STANDING_H
#define GRIDPUZZLE_COMMANDS_STANDING_H

#include "gradebook/script.h"

/* The scores, the published grades that have moved, and `attention`, with each row's key if
 * `has_keys`. */
void print_standing(Call *call, bool has_keys);

/* A line on stderr, if anything needs attention. */
void tell_of_attention(Call *call, const char *path);

#endif
