/* What SQLite and the runner ask of an operating system. A browser has a clock, chance and no
 * files. */
#include "system/system.h"

#include <locale.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/time.h>

const OperatingSystem this_system = OTHER_POSIX;

/* In any other locale, the iconv of wasi-libc drops what is not ASCII, and tells of no failure. */
__attribute__((constructor)) static void use_utf8(void) { setlocale(LC_CTYPE, "C.UTF-8"); }

static int open_no_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                        int *given) {
    (void)vfs, (void)name, (void)flags, (void)given;
    file->pMethods = NULL;
    return SQLITE_CANTOPEN;
}

static int find_no_path(sqlite3_vfs *vfs, const char *name, int size, char *path) {
    (void)vfs, (void)name, (void)size, (void)path;
    return SQLITE_CANTOPEN;
}

static int give_chance(sqlite3_vfs *vfs, int size, char *bytes) {
    (void)vfs;
    arc4random_buf(bytes, (size_t)size);
    return size;
}

static int tell_time(sqlite3_vfs *vfs, sqlite3_int64 *julian_ms) {
    (void)vfs;
    const sqlite3_int64 start_of_1970 = 210866760000000;
    struct timeval now;
    gettimeofday(&now, NULL);
    *julian_ms = start_of_1970 + now.tv_sec * 1000 + now.tv_usec / 1000;
    return SQLITE_OK;
}

int sqlite3_os_init(void) {
    static sqlite3_vfs vfs = {
        .iVersion = 2,
        .szOsFile = sizeof(sqlite3_file),
        .mxPathname = 256,
        .zName = "browser",
        .xOpen = open_no_file,
        .xFullPathname = find_no_path,
        .xRandomness = give_chance,
        .xCurrentTimeInt64 = tell_time,
    };
    return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }
