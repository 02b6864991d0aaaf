/* The work of gradebook_grade(). */
#ifndef GRIDPUZZLE_GRADEBOOK_GRADING_H
#define GRIDPUZZLE_GRADEBOOK_GRADING_H

#include "sqlite/call.h"

/* Upgrades the gradebook if need be. `*count` is the submissions that it grades. */
bool grade_answers(Call *call, int64_t *count);

#endif
