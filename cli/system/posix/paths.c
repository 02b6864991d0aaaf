#include "system/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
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

static bool add_entries(Entries *entries, const char *folder, DIR *listing) {
    for (;;) {
        errno = 0;
        const struct dirent *found = readdir(listing);
        if (!found) return errno == 0;
        if (!strcmp(found->d_name, ".") || !strcmp(found->d_name, "..")) continue;

        struct stat status;
        const char *path = path_join(entries->work, folder, found->d_name);
        if (lstat(path, &status) != 0) return false;
        ARRAY_ADD(entries, (Entry){path, kind_of(status.st_mode)});
    }
}

bool folder_read(Entries *entries, const char *folder) {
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

bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* Writes a new file beside the old one, and then puts it in its place. */
static bool replace_at_one_stroke(Work *work, const char *path, const struct stat *old,
                                  Span bytes) {
    char *temporary = (char *)path_join(work, path_folder(work, path), ".gridpuzzle-XXXXXX");
    const int file = work_ok(work) ? mkstemp(temporary) : -1;
    if (file < 0) return false;

    /* A group that cannot be kept must not pass its rights on to ours. */
    const bool has_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    fchmod(file, old->st_mode & (has_group ? 0777 : 0707));
    if (file_write_and_close(file, bytes) && rename(temporary, path) == 0) return true;

    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool file_replace(Work *work, const char *path, Span bytes) {
    struct stat old;
    if (lstat(path, &old) != 0) return file_create(work, path, bytes);

    /* A device, a second name and a link to nothing would not survive a rename. */
    const char *real = real_path(work, path);
    if (real && stat(real, &old) == 0 && S_ISREG(old.st_mode) && old.st_nlink == 1)
        return replace_at_one_stroke(work, real, &old, bytes);
    return file_write_and_close(path_open(path, O_WRONLY | O_CREAT | O_TRUNC), bytes);
}

int64_t disk_room(const char *folder) {
    enum { FEWEST_FILES = 100 };
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || !disk.f_blocks) return INT64_MAX;
    return disk.f_files && disk.f_favail < FEWEST_FILES ? 0
                                                        : (int64_t)(disk.f_bavail * disk.f_frsize);
}

Message system_error(int code) { return message_format("%s", strerror(code)); }
