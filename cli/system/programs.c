#include <stdlib.h>

#include "core/base/text.h"
#include "system/disk.h"

Span search_path(void) {
    const char *setting = getenv("PATH");
    return span_of(setting ? setting : "/usr/bin:/bin");
}

const char *take_program(Work *work, Span *folders, const char *name) {
    const Message file = message_format("%s%s", name, program_suffix);
    while (folders->size && work_ok(work)) {
        const Span typed = text_copy(work, text_take_piece(work, folders, path_separator));
        const char *folder = path_from_user(work, typed.at);
        const char *path = path_join(work, folder, file.text);

        /* A folder such as "." may hold a student's files. */
        if (path_is_absolute(span_of(folder)) && path_is_program(path)) return path;
    }
    return NULL;
}

const char *find_program(Work *work, const char *name) {
    Span folders = search_path();
    const char *path = take_program(work, &folders, name);
    return path ? real_path(work, path) : NULL;
}
