/* An exercise's tests, which the gradebook keeps from its first grading on. */
#ifndef GRIDPUZZLE_COURSE_SUITES_H
#define GRIDPUZZLE_COURSE_SUITES_H

#include "core/judge/judge.h"
#include "course/course.h"

typedef struct {
    Span exercise, kind, seed;
} SuiteKey;

/* Sets the tests of an exercise that has its puzzle. They last as long as the Call. */
bool suite_fetch(Call *call, const SuiteKey *key, Exercise *exercise);

#endif
