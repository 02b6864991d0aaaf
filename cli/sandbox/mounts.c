#include <dirent.h>
#include <fnmatch.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"
#include "sandbox/parts.h"
#include "system/disk.h"

bool words_add(Strings *array, const char *const *words) {
    for (; *words; words++) ARRAY_ADD(array, *words);
    return work_ok(array->work);
}

/* The parts of /usr that are no distribution's. Containers often keep the user's work in the
 * second. */
static const char *const hidden[] = {"/usr/local", "/usr/src"};

/* Read-only. A link stays a link, which is quicker to make. */
static void show(Strings *arguments, const char *name) {
    char target[PATH_MAX] = "";
    const char *path = text_copy(arguments->work, span_of(name)).at;
    if (readlink(path, target, sizeof target - 1) > 0)
        words_add(arguments,
                  ARGUMENTS("--symlink", text_copy(arguments->work, span_of(target)).at, path));
    else
        words_add(arguments, ARGUMENTS("--ro-bind", path, path));
}

static void show_matches(Strings *arguments, const char *pattern) {
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) return;
    for (size_t i = 0; i < found.gl_pathc; i++) show(arguments, found.gl_pathv[i]);
    globfree(&found);
}

bool mounts_find(Strings *arguments) {
    /* The toolchains. Java keeps part of itself in /etc. */
    static const char *const shown[] = {
        "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/java*"};
    for (int i = 0; i < COUNT_OF(shown); i++) show_matches(arguments, shown[i]);

    words_add(arguments, ARGUMENTS("--proc", "/proc"));
    words_add(arguments, ARGUMENTS("--dev-bind", "/dev/null", "/dev/null"));
    words_add(arguments, ARGUMENTS("--dev-bind", "/dev/urandom", "/dev/urandom"));
    words_add(arguments, ARGUMENTS("--symlink", "urandom", "/dev/random"));
    words_add(arguments, ARGUMENTS("--symlink", "/proc/self/fd", "/dev/fd"));
    words_add(arguments, ARGUMENTS("--symlink", "fd/0", "/dev/stdin"));
    words_add(arguments, ARGUMENTS("--symlink", "fd/1", "/dev/stdout"));
    words_add(arguments, ARGUMENTS("--symlink", "fd/2", "/dev/stderr"));

    /* The working folder is deep enough for a program to read "../input.txt". */
    return words_add(arguments, ARGUMENTS("--dir", "/tmp", "--dir", "/judge/program", "--chdir",
                                          "/judge/program"));
}

static bool is_within(const char *path, const char *folder) {
    const size_t size = strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || !path[size]);
}

bool is_always_shown(const char *path) {
    for (int i = 0; i < COUNT_OF(hidden); i++)
        if (is_within(path, hidden[i])) return false;
    return is_within(path, "/usr") || is_within(path, "/bin") || is_within(path, "/lib");
}

/* In a home folder, or its .local, bin and lib hold whatever their owner has put there. */
static bool is_personal(Work *work, const char *folder) {
    const char *setting = getenv("HOME"), *home = setting ? real_path(work, setting) : NULL;
    return !*folder || (home && is_within(home, folder)) || fnmatch("*/.local", folder, 0) == 0 ||
           fnmatch("/home/*", folder, FNM_PATHNAME) == 0;
}

/* The PREFIX of PREFIX/bin/NAME, if that is a toolchain's own folder. Else NULL. */
static const char *prefix_of(Work *work, const char *tool) {
    const char *bin = strrchr(tool, '/') - smaller(strrchr(tool, '/') - tool, sizeof "/bin" - 1);
    const char *prefix = text_copy(work, span_between(tool, bin)).at;
    return span_starts(span_of(bin), "/bin/") && !is_personal(work, prefix) ? prefix : NULL;
}

/* Not all of the prefix, since conda keeps its settings and its other environments there. */
static void show_toolchain(Strings *arguments, const char *tool) {
    static const char *const parts[] = {"bin",     "lib",  "lib64", "libexec",
                                        "include", "conf", "jre",   "*-linux-gnu"};
    const char *prefix = prefix_of(arguments->work, tool);
    DIR *listing = prefix ? opendir(prefix) : NULL;
    if (!listing) {
        show(arguments, tool);
        return;
    }

    for (const struct dirent *entry; (entry = readdir(listing));) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", prefix, entry->d_name);
        for (int i = 0; i < COUNT_OF(parts); i++)
            if (fnmatch(parts[i], entry->d_name, 0) == 0) show(arguments, path);
    }
    closedir(listing);
}

static bool is_folder(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool mounts_show_only(Strings *arguments, const char *tool) {
    for (int i = 0; i < COUNT_OF(hidden); i++)
        if (is_folder(hidden[i])) words_add(arguments, ARGUMENTS("--tmpfs", hidden[i]));
    if (tool && !is_always_shown(tool)) show_toolchain(arguments, tool);
    for (int i = 0; i < COUNT_OF(hidden); i++)
        if (is_folder(hidden[i])) words_add(arguments, ARGUMENTS("--remount-ro", hidden[i]));
    return work_ok(arguments->work);
}
