/* The source files that some paths stand for. */
#ifndef GRIDPUZZLE_COMMANDS_FILES_H
#define GRIDPUZZLE_COMMANDS_FILES_H

#include "program/language.h"

typedef struct {
    const char *path;
    const Language *language; /* NULL only if the file itself was named */
    Span source;              /* of a file that is too long, enough to tell so */
} SourceFile;

/* Appends a file, or all the programs in a folder and below it, in the order of their names. A
 * folder's hidden files are passed over. So are links and files in no language, but with a word on
 * stderr. */
bool source_files_add(Buffer *files, const char *path);

#endif
