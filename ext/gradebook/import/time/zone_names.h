/* The short names of time zones, such as EST. */
#ifndef GRIDPUZZLE_TIME_ZONE_NAMES_H
#define GRIDPUZZLE_TIME_ZONE_NAMES_H

#include "core/base/span.h"

enum { MOST_COURSE_OFFSETS = 8 };

/* The offsets from UTC that a course's own zone has over the year, in minutes. */
typedef struct {
    int count;
    int minutes[MOST_COURSE_OFFSETS];
} CourseOffsets;

/* Finds the offset that a name stands for. Of a name with several meanings it takes the one that
 * the course has. False if the name is unknown, or the course does not decide. */
bool zone_name_offset(Span name, const CourseOffsets *course, int *minutes);

#endif
