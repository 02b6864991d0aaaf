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

/* By a whole word of the text, in any case; the last one counts. GROUPS if there is none. */
static inline Group group_named_in(Span text) {
    Group named = GROUPS;
    for (size_t start = 0, end = 0; start < text.size; start = ++end) {
        while (end < text.size && is_letter(text.at[end])) end++;
        for (Group group = BASICS; group < GROUPS; group++)
            if (span_is((Span){text.at + start, end - start}, group_name(group))) named = group;
    }
    return named;
}

#endif
