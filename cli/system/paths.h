/* Paths and folders, as each system has them. A path is UTF-8, and its parts are joined by /.
 * Those that are returned are scratch memory. A function that fails leaves the cause in errno. */
#ifndef GRIDPUZZLE_SYSTEM_PATHS_H
#define GRIDPUZZLE_SYSTEM_PATHS_H

#include "core/base/buffer.h"

typedef enum { NO_ENTRY, FILE_ENTRY, FOLDER_ENTRY, LINK_ENTRY, SPECIAL_ENTRY } EntryKind;

typedef struct {
    const char *path;
    EntryKind kind;
} Entry;

typedef ARRAY_OF(Entry) Entries;

extern const char path_separator[]; /* between the folders of PATH */
extern const char program_suffix[];

/* From a path in the system's own spelling. */
const char *path_from_user(Work *work, const char *typed);

/* Whether it starts from the root, or from a drive. */
bool path_is_absolute(Span path);

/* Whether a file of this name would be a device in every folder, as con.html is on Windows. */
bool is_device_name(Span name);

/* Absolute, and on POSIX with no link in it. NULL if there is no such file. */
const char *real_path(Work *work, const char *path);

/* Of what is there, or of what a link there leads to. */
EntryKind path_kind(const char *path);

bool path_is_program(const char *path);

/* Appends an Entry for each name in the folder, in any order. It follows no link among them. */
bool folder_read(Entries *entries, const char *folder);

bool folder_make(const char *path);

/* As open(), but for bytes as they are, and no program that is started inherits the file. */
int path_open(const char *path, int flags);

/* Whether both paths lead to one file, by whatever links. */
bool is_same_file(const char *one, const char *other);

/* Gives a file these bytes, and makes it and its folders if they are not there. A file keeps its
 * mode and its links. Where the system allows, one that cannot be written stays as it was. */
bool file_replace(Work *work, const char *path, Span bytes);

/* The bytes that this user may yet write on the disk of a folder. INT64_MAX if it does not tell. */
int64_t disk_room(const char *folder);

/* The words for one of the system's own error codes, which are errno's only on POSIX. */
Message system_error(int code);

#endif
