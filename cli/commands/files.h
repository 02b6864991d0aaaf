/* The source files that some paths stand for. */
#ifndef GRIDPUZZLE_COMMANDS_FILES_H
#define GRIDPUZZLE_COMMANDS_FILES_H

#include "runner/language.h"

typedef struct {
    const char *path;
    const char *name; /* the path below the folder that was named, or else the file's name */
    const Language *language; /* NULL if its name tells none */
    Span source;              /* of a file that is too long, enough to tell so */
} SourceFile;

/* Appends a file, or all the programs in a folder and below it, in the order of their names. A
 * folder's hidden files are passed over. So are links, but with a word on stderr, and unless
 * `keeps_all` files in no language. */
bool source_files_add(Buffer *files, const char *typed, bool keeps_all);

/* That word. */
void tell_passed_over(const char *path, const char *reason);

#endif
