/* How course systems name the files that they hand out. */
#ifndef GRIDPUZZLE_COURSE_DOWNLOADS_H
#define GRIDPUZZLE_COURSE_DOWNLOADS_H

#include "course/roster.h"

typedef enum { NO_SYSTEM, CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE, CLASSROOM, GRADESCOPE } System;

/* A path is some folders, then the owner, then the system's mark. The student chose the rest. */
typedef struct {
    System system;
    Span folders;
    Span owner; /* in Blackboard and Classroom, the assignment's title comes first */
    Span rest;

    /* What the mark tells. */
    Span number;     /* the system's own for the student; or empty */
    Span attachment; /* Canvas's number for the file, which a group's members share; or empty */
    Span time;       /* as it is written there; or empty */
    bool is_anonymous;
    bool is_marked_late;
    bool takes_feedback; /* a file that is uploaded under the same mark goes back to its student */
} Download;

/* By the first mark in the path, to which it refers. */
Download download_of(const Roster *roster, Span path);

/* Whom the number names, by an alias such as "canvas 9001". */
Named named_by_own_number(const Roster *roster, const Download *download);

/* Whether its system always writes the time, so that no other may stand in for it. */
static inline bool download_is_timed(const Download *download) {
    return download->system == BLACKBOARD || download->system == BRIGHTSPACE;
}

/* The time, as an import would read it. */
Message download_time(const Download *download);

/* Whether it is the note that Blackboard adds to each attempt. */
static inline bool download_is_receipt(const Download *download) {
    return download->system == BLACKBOARD && span_is(download->rest, ".txt");
}

#endif
