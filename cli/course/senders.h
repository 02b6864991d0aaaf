/* Finds whose a file is, from an id or an alias that stands as a word in its path. */
#ifndef GRIDPUZZLE_COURSE_SENDERS_H
#define GRIDPUZZLE_COURSE_SENDERS_H

#include "course/course.h"

typedef struct {
    Span word;    /* as it would stand in a path */
    Span name;    /* the id or the alias, as the gradebook has it */
    Span student; /* whom that means */
} Sender;

/* Appends a Sender for every id and alias of the roster. */
bool senders_read(Call *call, Buffer *senders);

/* NULL if the path names nobody, or several. */
const Sender *sender_of_path(const Buffer *senders, Span path);

/* One whose word is all of this text, or NULL. */
const Sender *sender_named(const Buffer *senders, Span text);

/* A program that names nobody has its path as its student. This gives each such path an alias, if
 * the roster knows its sender by now. */
bool senders_match_again(Call *call);

#endif
