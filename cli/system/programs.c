#include "system/programs.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"

Span search_path(void) {
    const char *setting = getenv("PATH");
    return span_of(setting ? setting : "/usr/bin:/bin");
}

static bool is_program(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

const char *take_program(Work *work, Span *folders, Span name) {
    while (folders->size && work_ok(work)) {
        const Span folder = text_take_piece(work, folders, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%.*s", SPAN_ARGUMENTS(folder), SPAN_ARGUMENTS(name));

        /* A folder such as "." may hold a student's files. */
        if (span_starts(folder, "/") && is_program(path)) return text_copy(work, span_of(path)).at;
    }
    return NULL;
}

const char *find_program(Work *work, const char *name) {
    Span folders = search_path();
    const char *path = take_program(work, &folders, span_of(name));
    return path ? real_path(work, path) : NULL;
}
