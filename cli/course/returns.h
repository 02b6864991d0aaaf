/* The names under which Moodle and Canvas take feedback back in bulk.
 *
 * Each finds the student by the numbers in the name that it gave their work. So a page keeps that
 * mark, and only the student's own part of the name changes. */
#ifndef GRIDPUZZLE_COURSE_RETURNS_H
#define GRIDPUZZLE_COURSE_RETURNS_H

#include "course/roster.h"

typedef struct {
    Span student;
    bool has_lookalike; /* as add_file_name takes it */
    Span account;       /* the system's own number for the sender */
    Span name;          /* for the page, in the zip */
} Return;

/* Appends a Return for each student whose latest file for the exercise came from one of those
 * systems. An account that sent several students' work gets none, or it would see their pages. */
bool returns_find(Call *call, const Roster *roster, Span exercise, Buffer *returns);

#endif
