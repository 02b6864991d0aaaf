/* The programs that `judge` is given, from paths or from the rows of a query. */
#ifndef GRIDPUZZLE_COMMANDS_ENTRANTS_H
#define GRIDPUZZLE_COMMANDS_ENTRANTS_H

#include "commands/result_json.h"

typedef struct {
    const char *label; /* what the text calls it */
    const char *file;
    Submission submission;

    /* Of a row. */
    sqlite3_value *id;
    int64_t digest; /* of all that its verdict depends on */
} Entrant;

/* Appends an Entrant for each file that may be a program. What cannot be read is an entrant with a
 * fault, unless there is no other. */
bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise, Buffer *entrants);

/* Appends one for each file of a row that may be its program. Its source may be a zip. */
bool entrants_from_row(Entrant row, Span source, const Exercise *exercise, Buffer *entrants);

#endif
