#include "sandbox/mounts.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"

bool words_add(Buffer *array, const char *const *words) {
    for (; *words; words++) buffer_add(array, words, sizeof *words);
    return buffer_ok(array);
}

/* Shows what the pattern matches, read-only. A link stays a link, which is quicker to make. */
static void show(Buffer *arguments, const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char target[PATH_MAX] = "";
        const char *path = text_copy(arguments->work, span_of(found.gl_pathv[i])).at;
        if (readlink(path, target, sizeof target - 1) > 0)
            words_add(arguments,
                      WORDS("--symlink", text_copy(arguments->work, span_of(target)).at, path));
        else
            words_add(arguments, WORDS("--ro-bind", path, path));
    }
    globfree(&found);
}

bool mounts_hide(Buffer *arguments, const char *folder) {
    struct stat status;
    return lstat(folder, &status) != 0 || !S_ISDIR(status.st_mode) ||
           words_add(arguments, WORDS("--tmpfs", folder, "--remount-ro", folder));
}

bool mounts_find(Buffer *arguments) {
    /* The toolchains. Java keeps part of itself in /etc. */
    static const char *const shown[] = {
        "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/java*"};
    for (int i = 0; i < COUNT_OF(shown); i++) show(arguments, shown[i]);
    mounts_hide(arguments, "/usr/src"); /* where containers often keep the user's work */

    words_add(arguments, WORDS("--proc", "/proc"));
    words_add(arguments, WORDS("--dev-bind", "/dev/null", "/dev/null"));
    words_add(arguments, WORDS("--dev-bind", "/dev/urandom", "/dev/urandom"));
    words_add(arguments, WORDS("--symlink", "urandom", "/dev/random"));
    words_add(arguments, WORDS("--symlink", "/proc/self/fd", "/dev/fd"));
    words_add(arguments, WORDS("--symlink", "fd/0", "/dev/stdin"));
    words_add(arguments, WORDS("--symlink", "fd/1", "/dev/stdout"));
    words_add(arguments, WORDS("--symlink", "fd/2", "/dev/stderr"));

    /* The working folder is deep enough for a program to read "../input.txt". */
    return words_add(
        arguments, WORDS("--dir", "/tmp", "--dir", "/judge/program", "--chdir", "/judge/program"));
}

static bool is_under(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0;
}

static bool is_program(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

const char *find_program(Work *work, Span name, bool runs_inside) {
    const char *setting = getenv("PATH");
    for (Span folders = span_of(setting ? setting : "/usr/bin:/bin"); folders.size;) {
        const Span folder = text_take_piece(work, &folders, ":");
        char path[PATH_MAX], real[PATH_MAX];
        snprintf(path, sizeof path, "%.*s/%.*s", SPAN_ARGUMENTS(folder), SPAN_ARGUMENTS(name));

        /* A folder such as "." may hold a student's files. */
        if (!folder.size || *path != '/' || !is_program(path) || !realpath(path, real)) continue;
        if (!runs_inside) return text_copy(work, span_of(real)).at;

        /* Some programs go by the name that they are called with, so a link is kept if it
         * can be. */
        if (is_under(real, "/usr/"))
            return text_copy(work, span_of(is_under(path, "/usr/") ? path : real)).at;
    }
    return NULL;
}

bool is_in_usr_local(const char *path) {
    char real[PATH_MAX];
    return is_under(path, "/usr/local/") || (realpath(path, real) && is_under(real, "/usr/local/"));
}
