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

typedef struct Key Key;

typedef struct {
    ARRAY_OF(Key) keys;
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

/* downloads.c ----------------------------------------------------------------------------------
 * How course systems name the files that they hand out. */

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

/* senders.c ------------------------------------------------------------------------------------
 * Finds whose a file is, from its path. */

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

/* returns.c ------------------------------------------------------------------------------------
 * The names under which Moodle and Canvas take feedback back in bulk.
 *
 * Each finds the student by the numbers in the name that it gave their work. So a page keeps that
 * mark, and only the student's own part of the name changes. */

typedef struct {
    Span student;
    bool has_lookalike; /* as add_file_name takes it */
    Span name;          /* for the page, in the zip */
    bool is_for_moodle;
} Return;

typedef ARRAY_OF(Return) Returns;

/* Appends a Return for each student whose latest file for the exercise came from one of those
 * systems, unless their page would reach another student too. */
bool returns_find(Call *call, const Roster *roster, Span exercise, Returns *returns);

/* review.c -------------------------------------------------------------------------------------
 * Checks the stored programs' paths against the roster as it is now. Each must run inside a
 * transaction. */

/* Supersedes each program that had no student, if its path names one by now. */
bool review_unmatched(Call *call, const Roster *roster);

/* Notes afresh which programs may be another student's. Some doubts show only beside the other
 * paths of an exercise. */
bool review_doubts(Call *call, const Roster *roster);

/* Notes each program that is one of our own examples. */
bool review_examples(Call *call);

#endif
