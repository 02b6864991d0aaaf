/* `judge --db --from --into`: programs from the user's own query, and verdicts into their own
 * table. All is copied out first, so that no lock is held while programs run. */
#ifndef GRIDPUZZLE_COMMANDS_OWN_TABLE_H
#define GRIDPUZZLE_COMMANDS_OWN_TABLE_H

#include "commands/entrants.h"
#include "commands/options.h"

typedef struct {
    Call call;  /* its Work holds the entrants, and any failure */
    Buffer ids; /* an array of sqlite3_value *, to be freed */

    /* With --into. */
    sqlite3_stmt *store;
    bool skips_search; /* for counterexamples */
    Buffer stored;     /* for each row a Span: its JSON if it is unchanged, and else no `at` */
    int unchanged;
    bool has_unchanged_failure;
} OwnTable;

/* Appends an Entrant for each row that needs judging. It must be closed in any case. */
bool own_table_open(OwnTable *table, const Options *options, const Exercise *exercise,
                    Buffer *entrants);

/* Commits one result, which is given as its JSON. */
bool own_table_store(OwnTable *table, const Entrant *entrant, Span json);

/* Passes a failure on to `work`. */
void own_table_close(OwnTable *table, Work *work);

#endif
