/* Each test belongs to a group, so that a program can earn a part of its points. */
#ifndef GRIDPUZZLE_GENERATE_GROUPS_H
#define GRIDPUZZLE_GENERATE_GROUPS_H

#include "core/base/span.h"

/* A program that is right but slow passes all but the last. */
typedef enum { BASICS, TRAPS, SPEED, GROUPS } Group;

static inline const char *group_name(Group group) {
    static const char *const names[GROUPS] = {"basics", "traps", "speed"};
    return names[group];
}

/* A test that is said to be in none is a trap. */
static inline Group group_named_in(Span text) {
    if (span_holds(text, group_name(BASICS))) return BASICS;
    return span_holds(text, group_name(SPEED)) ? SPEED : TRAPS;
}

#endif
