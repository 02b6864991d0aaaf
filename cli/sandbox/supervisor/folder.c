#include "sandbox/supervisor/folder.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 }; /* for nftw */

/* File modes. They differ, so that a copy of the input can be told from a program's file of its
 * name. */
enum { INPUT_MODE = 0600, PLAIN_MODE = 0700 };

/* Leaves the offset of `from` alone, since the program reads its input from there. */
static bool copy_bytes(int to, int from, off_t offset, off_t size) {
    for (const off_t end = offset + size; offset < end;)
        if (sendfile(to, from, &offset, (size_t)(end - offset)) <= 0) return false;
    return true;
}

static void make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0755);
        *slash = '/';
    }
}

/* Its time of last access is left at 0, which shows later whether it was read. */
static bool create(char *path, mode_t mode, int from, off_t offset, off_t size) {
    make_parents(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    if (file < 0) return false;

    const struct timespec times[2] = {{0, 0}, {0, UTIME_NOW}};
    const bool is_written = copy_bytes(file, from, offset, size) && futimens(file, times) == 0;
    return close(file) == 0 && is_written;
}

/* Reads the entry at `*offset`, and steps over it and its bytes. */
static bool next_entry(off_t *offset, BundleEntry *entry) {
    if (pread(FILES_FD, entry, sizeof *entry, *offset) != sizeof *entry) return false;
    *offset += (off_t)sizeof *entry + entry->size;
    return true;
}

/* The name comes from the program's text, so it may be one that cannot be made. The program then
 * finds no such file, as it would anywhere else. */
static void copy_input(char *path) {
    struct stat input;
    if (fstat(INPUT_FD, &input) == 0) create(path, INPUT_MODE, INPUT_FD, 0, input.st_size);
}

static bool link_to_cache(char *path) {
    make_parents(path);
    return symlink(CACHE_PATH, path) == 0;
}

bool folder_unpack(void) {
    BundleEntry entry;
    for (off_t end = 0; next_entry(&end, &entry);) {
        if (entry.kind == COPY_OF_INPUT) copy_input(entry.name);
        if (entry.kind == LINK_TO_CACHE && !link_to_cache(entry.name)) return false;
        if (entry.kind == PLAIN_FILE &&
            !create(entry.name, PLAIN_MODE, FILES_FD, end - entry.size, entry.size))
            return false;
    }
    return true;
}

void folder_note_input_read(Run *run) {
    BundleEntry entry;
    struct stat file;
    for (off_t end = 0; next_entry(&end, &entry);)
        if (entry.kind == COPY_OF_INPUT && lstat(entry.name, &file) == 0 &&
            file.st_mode == (S_IFREG | INPUT_MODE) && file.st_atime != 0)
            run->file_read = message_format("%s", entry.name);
}

static int pack_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)type, (void)place;
    if (!S_ISREG(status->st_mode)) return 0;

    BundleEntry entry = {PLAIN_FILE, status->st_size};
    if (snprintf(entry.name, sizeof entry.name, "%s", path + strlen("./")) > MOST_NAME) return 0;

    const int file = open(path, O_RDONLY);
    if (file < 0) return -1;
    const bool is_packed = write(PRODUCTS_FD, &entry, sizeof entry) == sizeof entry &&
                           copy_bytes(PRODUCTS_FD, file, 0, entry.size);
    close(file);
    return is_packed ? 0 : -1;
}

bool folder_pack(void) { return nftw(".", pack_file, OPEN_FOLDERS, FTW_PHYS) == 0; }
