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
    Span name;          /* for the page, in the zip */
    bool is_for_moodle;
} Return;

/* Appends a Return for each student whose latest file for the exercise came from one of those
 * systems, unless their page would reach another student too. */
bool returns_find(Call *call, const Roster *roster, Span exercise, Buffer *returns);

#endif
