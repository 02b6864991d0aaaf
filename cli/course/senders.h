/* Finds whose a file is, from its path. */
#ifndef GRIDPUZZLE_COURSE_SENDERS_H
#define GRIDPUZZLE_COURSE_SENDERS_H

#include "course/downloads.h"

typedef struct {
    const Sender *sender; /* NULL if the path names nobody, or several */
    Download download;

    /* What may yet speak against that sender. */
    bool has_other_name; /* than the roster gives them, as a group's file has */

    /* What was taken for the assignment's title, before and after their user name. In mazes-kim-j99
     * those are "mazes-" and "-j99", though the user may be kim-j99. Each may be empty. */
    Span title, ending;
} Origin;

/* It refers to the path. */
Origin origin_of(const Roster *roster, const char *path);

/* Whether a folder of this name is one student's own. */
bool is_own_folder(const Roster *roster, const char *name);

#endif
