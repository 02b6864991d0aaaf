/* Writes a zip, in memory. */
#ifndef GRIDPUZZLE_PACKAGE_ARCHIVE_H
#define GRIDPUZZLE_PACKAGE_ARCHIVE_H

#include "core/base/buffer.h"

typedef struct {
    Buffer bytes;
    size_t offset;
    void *zip;
} Archive;

/* False if gridpuzzle was built without minizip. */
extern const bool can_write_zips;

/* It must stay where it is until archive_end, which must follow in any case. */
bool archive_begin(Archive *archive, Work *work);

/* The name is UTF-8. */
bool archive_add(Archive *archive, const char *name, Span content, bool is_executable);

/* Leaves the zip in `bytes`. */
bool archive_end(Archive *archive);

#endif
