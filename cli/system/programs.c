#include "system/programs.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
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

/* It starts in the root. The current folder may be a student's, with a .python-version of theirs.
 */
static void start(char *const *command, int output) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) return;
    if (posix_spawn_file_actions_addchdir_np(&actions, "/") == 0 &&
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDWR, 0) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDERR_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO) == 0)
        posix_spawn(&(pid_t){0}, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
}

Span ask_program(Work *work, char *const *command) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return span_of("");
    start(command, ends[1]);
    close(ends[1]);

    char text[PATH_MAX];
    size_t size = 0;
    for (ssize_t got; (got = read(ends[0], text + size, sizeof text - size)) > 0;)
        size += (size_t)got;
    close(ends[0]);
    return text_copy(work, text_take_line(work, &(Span){text, size}));
}
