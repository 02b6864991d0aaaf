/* Decides which rows of a file are new, which are stored already, and which correct a
 * stored one. */
#ifndef GRIDPUZZLE_GRADEBOOK_PAIRING_H
#define GRIDPUZZLE_GRADEBOOK_PAIRING_H

#include "core/base/buffer.h"
#include "gradebook/import/time/times.h"

typedef enum {
    GIVEN,      /* by the file; the rest are stored */
    CURRENT,    /* it counts, or an instructor has withdrawn it */
    SUPERSEDED, /* withdrawn by a later import */
    UNDONE,     /* withdrawn by gradebook_undo */
} Status;

/* A submission of one student to one puzzle. */
typedef struct {
    Status status;
    int64_t id;       /* its position in the file, or its id if stored */
    uint64_t answer;  /* a digest */
    uint64_t written; /* a digest of the time as written; 0 if that is blank */
    IsoTime time;     /* as it was read */
    bool lacks_seconds;
    int64_t occurrence; /* of a given one: under which to add it, or 0 if it is not to be added */

    /* What pairing finds for a given one. */
    bool is_known;      /* it adds nothing */
    int64_t supersedes; /* an id, or 0 */
    int64_t revives;    /* an id, or 0 */

    bool is_taken; /* for pairing's own use, as is the next */
    uint64_t key;
} Entry;

/* `time` is the stored form, or the text as written if that could not be read. */
Entry entry_new(Work *work, Status status, int64_t id, uint64_t answer, Span time, Span written);

/* The entries are all of one student and one puzzle. They are left in any order. */
void pair_entries(Entry *entries, size_t count);

#endif
