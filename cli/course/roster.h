/* The ways in which a path may name a student, sorted, so that a search is as quick in any class.
 */
#ifndef GRIDPUZZLE_COURSE_ROSTER_H
#define GRIDPUZZLE_COURSE_ROSTER_H

#include "gradebook/script.h"

typedef struct {
    Span written; /* the id or the alias to store for it */
    Span student; /* whom that means */
    Span name;    /* that student's, as the roster has it */
} Sender;

typedef struct {
    Buffer keys;
    size_t longest_word;
    bool is_from_canvas, is_from_classroom;
} Roster;

bool roster_read(Call *call, Roster *roster);

/* Whom some text names. */
typedef struct {
    enum { NOBODY, ONE, SEVERAL } count;
    const Sender *first;
} Named;

static inline const Sender *the_one(Named named) { return named.count == ONE ? named.first : NULL; }

/* Whom two texts name together. */
Named named_by_both(Named a, Named b);

/* All of the text is an id or an alias, in any case. */
Named named_by_word(const Roster *roster, Span text);

/* The same, but with other leading zeros. Paths are full of small numbers, so it must be long. */
Named named_by_number(const Roster *roster, Span text);

/* All of the text is a name, with its words in either order. Only letters and digits count. */
Named named_by_name(const Roster *roster, Span text);

/* Whether the text could be the sender's name with some of it left out, as course systems do. */
bool is_like_name(const Roster *roster, Span text, const Sender *sender);

#endif
