/* Writes a zip, in memory. */
#ifndef GRIDPUZZLE_PACKAGE_ARCHIVE_H
#define GRIDPUZZLE_PACKAGE_ARCHIVE_H

#include "core/base/buffer.h"

typedef struct {
    const char *name; /* in UTF-8 */
    Span content;
    bool is_executable;
} PackageFile;

/* From an array of one or more PackageFile. The zip is in scratch memory. */
bool archive_make(const Buffer *files, Span *zip);

#endif
