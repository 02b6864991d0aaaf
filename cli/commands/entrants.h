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

/* Appends an Entrant for each program. What cannot be read is an entrant with a fault, unless there
 * is no other. */
bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise, Buffer *entrants);

/* From a file that is in memory. A zip must hold just one program. */
Submission submission_from_bytes(Work *work, const char *file, Span bytes,
                                 const Exercise *exercise);

#endif
