/* A program's result as one JSON object. */
#ifndef GRIDPUZZLE_COMMANDS_RESULT_JSON_H
#define GRIDPUZZLE_COMMANDS_RESULT_JSON_H

#include "commands/results.h"
#include "gradebook/script.h"

/* `id` is that of its row in the user's table, if it has one. */
bool result_write_json(const Judged *judged, const char *file, Parameter id, Buffer *out);

#endif
