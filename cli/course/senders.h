/* Finds whose a file is, from its path. */
#ifndef GRIDPUZZLE_COURSE_SENDERS_H
#define GRIDPUZZLE_COURSE_SENDERS_H

#include "course/course.h"
#include "course/downloads.h"

/* One way to name a student on the roster. */
typedef struct {
    Span word;    /* as it would stand in a path */
    Span written; /* the id or the alias to store for it */
    Span student; /* whom that means */
    bool is_name; /* and no id or alias, so it counts only as all of a download's owner */
} Sender;

typedef struct {
    Buffer list; /* of Sender */
    bool are_from_canvas;
} Senders;

bool senders_read(Call *call, Senders *senders);

typedef struct {
    const Sender *sender; /* NULL if the path names nobody, or several */
    bool is_download;
    Download download;
} Origin;

/* It refers to the path. */
Origin origin_of(const Senders *senders, const char *path);

/* Whether a folder of this name is one student's own. */
bool is_own_folder(const Senders *senders, const char *name);

#endif
