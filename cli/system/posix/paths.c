#include "system/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/base/text.h"
#include "system/disk.h"

const char path_separator[] = ":";
const char program_suffix[] = "";

const char *path_from_user(Work *work, const char *typed) {
    return text_copy(work, span_of(typed)).at;
}

bool path_is_absolute(Span path) { return span_starts(path, "/"); }

bool is_device_name(Span name) {
    (void)name;
    return false;
}

const char *real_path(Work *work, const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? text_copy(work, span_of(real)).at : NULL;
}

static EntryKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) return FILE_ENTRY;
    if (S_ISDIR(mode)) return FOLDER_ENTRY;
    return S_ISLNK(mode) ? LINK_ENTRY : SPECIAL_ENTRY;
}

EntryKind path_kind(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? kind_of(status.st_mode) : NO_ENTRY;
}

bool path_is_program(const char *path) {
    return path_kind(path) == FILE_ENTRY && access(path, X_OK) == 0;
}

static bool add_entries(Buffer *entries, const char *folder, DIR *listing) {
    for (;;) {
        errno = 0;
        const struct dirent *found = readdir(listing);
        if (!found) return errno == 0;
        if (!strcmp(found->d_name, ".") || !strcmp(found->d_name, "..")) continue;

        struct stat status;
        const char *path = path_join(entries->work, folder, found->d_name);
        if (lstat(path, &status) != 0) return false;
        buffer_add(entries, &(Entry){path, kind_of(status.st_mode)}, sizeof(Entry));
    }
}

bool folder_read(Buffer *entries, const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    const bool is_read = add_entries(entries, folder, listing);
    const int cause = errno;
    closedir(listing);
    errno = cause;
    return is_read;
}

bool folder_make(const char *path) { return mkdir(path, 0777) == 0; }

int path_open(const char *path, int flags) { return open(path, flags | O_CLOEXEC, 0666); }

bool file_rename(const char *from, const char *to) { return rename(from, to) == 0; }

Message system_error(int code) { return message_format("%s", strerror(code)); }
