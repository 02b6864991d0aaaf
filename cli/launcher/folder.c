#include <sys/stat.h>
#include <utime.h>

#include "launcher/plain.h"
#include "system/disk.h"

/* A copy of the input is given these times. So a later time of access shows that it was read. */
enum { LAST_READ = 1000000000, LAST_WRITTEN = 1100000000 };

/* The name comes from the program's text, so it may be one that cannot be made. The program then
 * finds no such file, as it would anywhere else. */
static void copy_input(Work *work, const char *folder, const char *typed, Span input) {
    const char *name = path_from_user(work, typed), *path = path_join(work, folder, name);
    if (!path_is_absolute(span_of(name)) && !strstr(name, "..") &&
        !is_device_name(span_of(path_name(name))) && file_create(work, path, input))
        utime(path, &(struct utimbuf){LAST_READ, LAST_WRITTEN});
}

bool folder_fill(Work *work, const char *folder, const Order *order, const char *left_out) {
    if (!folder_make(folder)) return fail_on_path(work, "make", folder);
    for (int i = 0; i < order->files.count && work_ok(work); i++) {
        const File *file = &order->files.each[i];
        const char *path = path_join(work, folder, file->name);
        if (file->kind == COPY_OF_INPUT)
            copy_input(work, folder, file->name, order->input);
        else if (strcmp(file->name, left_out) != 0 && !file_create(work, path, file->bytes))
            fail_on_path(work, "write", path);
    }
    return work_ok(work);
}

void folder_note_input_read(Work *work, const char *folder, const Files *files, Run *run) {
    FOR_EACH (const File, file, files) {
        struct stat status;
        if (file->kind == COPY_OF_INPUT &&
            stat(path_join(work, folder, file->name), &status) == 0 &&
            status.st_mtime == LAST_WRITTEN && status.st_atime != LAST_READ)
            run->file_read = message_format("%s", file->name);
    }
}

static int64_t size_of_files(const Entries *entries) {
    int64_t size = 0;
    FOR_EACH (const Entry, entry, entries) {
        struct stat status;
        if (entry->kind == FILE_ENTRY && stat(entry->path, &status) == 0) size += status.st_size;
    }
    return size;
}

bool folder_gather(Work *work, const char *folder, Files *products, Run *run) {
    Entries found = {.work = work};
    folder_walk(&found, folder);
    const bool fits = size_of_files(&found) <= SCRATCH_FOR_PRODUCTS;
    if (!fits) run->ending = OVER_FILE_SIZE;

    FOR_EACH (const Entry, entry, &found) {
        const Span name = span_of(entry->path + strlen(folder) + strlen("/"));
        Span bytes;
        if (fits && name.size <= MOST_NAME && entry->kind == FILE_ENTRY &&
            file_read(work, entry->path, SCRATCH_FOR_PRODUCTS, &bytes))
            files_add(products, PLAIN_FILE, name, bytes);
    }
    ARRAY_FREE(&found);
    return fits && work_ok(work);
}
