/* A file that is being imported or previewed, and gradebook_read, by which scripts see its rows. */
#ifndef GRIDPUZZLE_GRADEBOOK_FILE_H
#define GRIDPUZZLE_GRADEBOOK_FILE_H

#include "core/base/random.h"
#include "gradebook/import/csv/columns.h"
#include "gradebook/import/time/times.h"
#include "sqlite/call.h"

/* The parameter by which a script gets a File. */
#define FILE_PARAMETER ":file"

/* A stored submission that a file's row supersedes or brings back. */
typedef struct {
    int64_t old_id;  /* that is superseded, or 0 */
    int64_t new_id;  /* that stands for the row from now on */
    bool is_revived; /* it is there already, and withdrawn */
} Correction;

typedef struct {
    FileKind kind;
    Header header;
    TimeSettings time_settings;

    /* Of a file of submissions, once they are paired with those stored. By position: the occurrence
     * under which to add each, or 0. */
    const int32_t *occurrences;
    ARRAY_OF(Correction) corrections;
    int64_t submissions; /* how many it holds */
} File;

/* A file's content, as it was given. */
typedef struct {
    Span bytes;
    bool is_text;  /* and not a BLOB, so SQLite has decoded it */
    bool is_typed; /* one row from the command line, which is no whole roster */
} GivenCsv;

bool file_argument(Call *call, int index, GivenCsv *csv);

/* Reads the arguments (what, csv), and checks them before the gradebook is touched. */
bool file_arguments(Call *call, FileKind *kind, GivenCsv *csv);

/* Decodes the file and finds its header, by the gradebook's settings and names. */
bool file_open(Call *call, FileKind kind, GivenCsv csv, File *file);

/* Appends a Name for each row of a query. */
void names_read(Call *call, const char *sql, Names *names);

/* Stands for an answer where it is only compared, which spares sorting a long one. */
static inline int64_t answer_digest(Span answer) { return (int64_t)hash_bytes(0, answer); }

/* import.c -------------------------------------------------------------------------------------
 * The work of gradebook_import, for the command too. */

/* Upgrades the gradebook if need be. `*added` is the rows that are new. */
bool import_csv(Call *call, FileKind kind, GivenCsv csv, int64_t *added);

/* submissions.c --------------------------------------------------------------------------------
 * Importing a file of submissions. */

/* Pairs the file's submissions with those stored, and sets its occurrences and corrections. The
 * caller holds the write lock. */
bool submissions_pair(Call *call, File *file);

#endif
