/* A program's result as text for people. */
#ifndef GRIDPUZZLE_COMMANDS_RESULTS_H
#define GRIDPUZZLE_COMMANDS_RESULTS_H

#include "runner/job.h"

typedef struct {
    const char *label; /* what the text calls it */
    const Submission *submission;
    const Result *result;
    bool shows_output;
    bool can_save;     /* whether its reader has --save */
    bool guards_tests; /* from its reader, who is a student */
} Judged;

typedef struct {
    int name_width; /* in columns */
    bool has_colour;
} Style;

/* Widens the column of names for one more. */
void style_make_room(Style *style, const char *name);

/* One line of the table. */
bool result_write_line(const Judged *judged, Style style, Buffer *out);

/* What follows the table, if there is more to tell. */
bool result_write_story(const Judged *judged, Buffer *out);

#endif
