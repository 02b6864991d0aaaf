/* The parts of `judge`. */
#ifndef GRIDPUZZLE_COMMANDS_JUDGE_H
#define GRIDPUZZLE_COMMANDS_JUDGE_H

#include "commands/options.h"
#include "commands/results.h"
#include "gradebook/script.h"

/* result_json.c --------------------------------------------------------------------------------
 * A program's result as one JSON object. */

/* `id` is that of its row in the user's table, if it has one. */
bool result_write_json(const Judged *judged, const char *file, Parameter id, Buffer *out);

/* entrants.c -----------------------------------------------------------------------------------
 * The programs that `judge` is given, from paths or from the rows of a query. */

typedef struct {
    const char *label; /* what the text calls it */
    const char *file;
    Submission submission;

    /* Of a row. */
    sqlite3_value *id;
    int64_t digest; /* of all that its verdict depends on */
} Entrant;

typedef ARRAY_OF(Entrant) Entrants;

/* Appends an Entrant for each file that may be a program. What cannot be read is an entrant with a
 * fault, unless there is no other. */
bool entrants_from_paths(char *const *paths, int count, const Exercise *exercise,
                         Entrants *entrants);

/* Appends one for each file of a row that may be its program. Its source may be a zip. */
bool entrants_from_row(Entrant row, Span source, const Exercise *exercise, Entrants *entrants);

/* saving.c -------------------------------------------------------------------------------------
 * `judge --save`: the input on which a program fails, and its answer, as files. */

/* Writes NAME.in and NAME.ans in the folder, and returns NAME. That is the entrant's, with a number
 * after it if another file would be lost. */
Message save_input(Work *work, const char *typed, const Entrant *entrant, Span input);

/* own_table.c ----------------------------------------------------------------------------------
 * `judge --db --from --into`: programs from the user's own query, and verdicts into their own
 * table. All is copied out first, so that no lock is held while programs run. */

typedef struct {
    Call *call;
    ARRAY_OF(sqlite3_value *) ids; /* for the caller to free */

    /* With --into. */
    const char *store, *recall; /* the SQL that stores a verdict, and that finds one */
    bool skips_search;          /* for counterexamples */
    ARRAY_OF(Span) stored;      /* for each row, its JSON if it is unchanged, and else no `at` */
    int unchanged;
    bool has_unchanged_failure;
} OwnTable;

/* Appends an Entrant for each row that needs judging. */
bool own_table_open(OwnTable *table, const Options *options, const Exercise *exercise,
                    Entrants *entrants);

/* Commits one result, which is given as its JSON. */
void own_table_store(OwnTable *table, const Entrant *entrant, Span json);

#endif
