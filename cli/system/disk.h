/* Whole files and whole folders, on any system. What is returned is scratch memory. */
#ifndef GRIDPUZZLE_SYSTEM_DISK_H
#define GRIDPUZZLE_SYSTEM_DISK_H

#include "system/paths.h"

/* Records a failure of the system, with errno as its cause: "cannot WHAT: …". Returns false. */
bool fail_with_errno(Work *work, const char *what);

/* The same, as "cannot VERB PATH: …". */
bool fail_on_path(Work *work, const char *verb, const char *path);

/* Empty on failure. */
const char *path_join(Work *work, const char *folder, const char *name);

/* What follows its last slash. */
const char *path_name(const char *path);

/* Whether the name ends in a dot and that, in either case. */
bool has_extension(const char *name, const char *extension);

/* What comes before its last slash. */
const char *path_folder(Work *work, const char *path);

/* At most `most` bytes of an open file, from `offset` on. False with errno on failure. */
bool file_read_part(Work *work, int file, int64_t offset, int64_t most, Span *bytes);

/* At most its first `most` bytes. */
bool file_read(Work *work, const char *path, int64_t most, Span *bytes);

/* False with errno on failure, and if `file` is a failed open(). */
bool file_write_and_close(int file, Span bytes);

/* Writes a file that is not there yet, and makes the folders that it needs. On failure it leaves no
 * file, and the cause in errno. */
bool file_create(Work *work, const char *path, Span bytes);

/* Appends an Entry for all that is below a folder, in the order of their names, and each folder
 * before what it holds. It follows no link. */
bool folder_walk(Entries *found, const char *folder);

/* Removes all that it can of a folder, and follows no link. */
void folder_remove(const char *folder);

/* programs.c -----------------------------------------------------------------------------------
 * Finding the machine's programs. All paths are in scratch memory. */

/* The folders of PATH, with path_separator between them. */
Span search_path(void);

/* Takes folders until one has the program, and returns its path. NULL if none is left. */
const char *take_program(Work *work, Span *folders, const char *name);

/* The first on PATH, or NULL. */
const char *find_program(Work *work, const char *name);

#endif
