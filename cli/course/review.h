/* Checks the stored programs' paths against the roster as it is now. Each must run inside a
 * transaction. */
#ifndef GRIDPUZZLE_COURSE_REVIEW_H
#define GRIDPUZZLE_COURSE_REVIEW_H

#include "course/roster.h"

/* Supersedes each program that had no student, if its path names one by now. */
bool review_unmatched(Call *call, const Roster *roster);

/* Notes afresh which programs may be another student's. Some doubts show only beside the other
 * paths of an exercise. */
bool review_doubts(Call *call, const Roster *roster);

/* Notes each program that is one of our own examples. */
bool review_examples(Call *call);

#endif
