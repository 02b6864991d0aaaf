#include "system/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base/text.h"

bool fail_with_errno(Work *work, const char *what) {
    return work_fail(work, "cannot %s: %s", what, strerror(errno));
}

bool fail_on_path(Work *work, const char *verb, const char *path) {
    const char *cause = strerror(errno);
    if (!strcmp(verb, "read"))
        return work_fail(work, "cannot read %s: %s", text_shown(span_of(path)).text, cause);
    return work_fail(work, "cannot %s %s: %s", verb, text_shown(span_of(path)).text, cause);
}

const char *path_join(Work *work, const char *folder, const char *name) {
    const size_t size = strlen(folder) + strlen("/") + strlen(name) + 1;
    char *path = work_alloc(work, size);
    if (!path) return "";
    snprintf(path, size, "%s%s%s", folder, *folder && !*path_name(folder) ? "" : "/", name);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && span_is(span_of(dot + 1), extension);
}

const char *path_folder(Work *work, const char *path) {
    const char *slash = strrchr(path, '/');
    return text_copy(work, span_between(path, slash ? slash : path)).at;
}

bool file_read_part(Work *work, int file, int64_t offset, int64_t most, Span *bytes) {
    *bytes = span_of("");
    const int64_t end = lseek(file, 0, SEEK_END);
    const size_t room = (size_t)larger(0, smaller(most, end - offset));
    char *text = work_alloc(work, room + 1);
    if (!text || end < 0 || lseek(file, offset, SEEK_SET) < 0) return false;

    size_t size = 0;
    for (ssize_t got = 1; size < room && got; size += (size_t)got)
        if ((got = read(file, text + size, (unsigned)(room - size))) < 0) return false;
    *bytes = (Span){text, size};
    return true;
}

bool file_read(Work *work, const char *path, int64_t most, Span *bytes) {
    const int file = path_open(path, O_RDONLY);
    if (file < 0) return fail_on_path(work, "read", path);
    if (!file_read_part(work, file, 0, most, bytes)) fail_on_path(work, "read", path);
    close(file);
    return work_ok(work);
}

/* It starts below the deepest folder that is there, since a drive or a server cannot be made. */
static bool make_parents(Work *work, const char *path) {
    const char *deepest = path_folder(work, path);
    while (*deepest && path_kind(path_join(work, deepest, "")) == NO_ENTRY)
        deepest = path_folder(work, deepest);

    for (const char *slash = path + strlen(deepest); (slash = strchr(slash + 1, '/'));)
        if (!folder_make(text_copy(work, span_between(path, slash)).at) && errno != EEXIST)
            return false;
    return true;
}

bool file_write_and_close(int file, Span bytes) {
    if (file < 0) return false;
    for (ssize_t written;
         bytes.size && (written = write(file, bytes.at, (unsigned)bytes.size)) > 0;)
        span_skip(&bytes, (size_t)written);
    return close(file) == 0 && !bytes.size;
}

bool file_create(Work *work, const char *path, Span bytes) {
    enum { FLAGS = O_WRONLY | O_CREAT | O_EXCL };
    int file = path_open(path, FLAGS);
    if (file < 0 && errno == ENOENT && *path && make_parents(work, path))
        file = path_open(path, FLAGS);
    if (file < 0) return false;

    if (file_write_and_close(file, bytes)) return true;
    const int cause = errno;
    remove(path);
    errno = cause;
    return false;
}

static int last_name_first(const void *a, const void *b) {
    return strcmp(((const Entry *)b)->path, ((const Entry *)a)->path);
}

/* Leaves the first of its names on top. */
static void push_entries(Entries *stack, const char *folder) {
    const int before = stack->count;
    if (!folder_read(stack, folder)) fail_on_path(stack->work, "read", folder);
    if (stack->count > before)
        qsort(&stack->each[before], stack->count - before, sizeof(Entry), last_name_first);
}

bool folder_walk(Entries *found, const char *folder) {
    Entries stack = {.work = found->work};
    push_entries(&stack, folder);
    while (stack.count && work_ok(found->work)) {
        const Entry entry = stack.each[--stack.count];
        ARRAY_ADD(found, entry);
        if (entry.kind == FOLDER_ENTRY) push_entries(&stack, entry.path);
    }
    ARRAY_FREE(&stack);
    return work_ok(found->work);
}

void folder_remove(const char *folder) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Entries found = {.work = &work};
    folder_walk(&found, folder);

    for (int i = found.count; i-- > 0;)
        if (unlink(found.each[i].path) != 0) rmdir(found.each[i].path);
    rmdir(folder);
    work_end(&work);
}
