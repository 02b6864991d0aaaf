/* How course systems name the files that they hand out. */
#ifndef GRIDPUZZLE_COURSE_DOWNLOADS_H
#define GRIDPUZZLE_COURSE_DOWNLOADS_H

#include "core/base/message.h"
#include "core/base/span.h"

typedef enum { CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE } System;

/* The system's part of a name is its `owner` and then its `mark`. The student chose the rest. */
typedef struct {
    System system;
    Span folders; /* before that name */
    Span owner;   /* for Blackboard, the assignment's title and a _ come first */
    Span mark;
    Message alias; /* the student's, if the mark holds one */
    Message time;  /* as an import would read it, if the mark holds one */
    bool is_receipt;
} Download;

/* By the first mark in the path. Many a name looks like one of Canvas's, so those count only if
 * `is_from_canvas`. */
bool download_recognise(const char *path, bool is_from_canvas, Download *download);

#endif
