/* The files that the command carries inside itself, so that it needs no paths: examples/,
 * packaging/problem and cli/runner/starters. */
#ifndef GRIDPUZZLE_RUNNER_BUILT_IN_H
#define GRIDPUZZLE_RUNNER_BUILT_IN_H

#include "core/base/span.h"

typedef struct {
    const char *path; /* in the source tree */
    Span content;
} BuiltIn;

/* It ends with a row of no path. */
extern const BuiltIn built_in_files[];

/* The file must be one of them. */
Span built_in_content(const char *path);

#endif
