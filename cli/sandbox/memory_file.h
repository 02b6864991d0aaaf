/* Files that live only in memory, and bundles of files in one of them. */
#ifndef GRIDPUZZLE_SANDBOX_MEMORY_FILE_H
#define GRIDPUZZLE_SANDBOX_MEMORY_FILE_H

#include "sandbox/supervisor/protocol.h"
#include "system/disk.h"

enum { NO_FILE = -1 };

/* A file that holds these bytes, and can be added to. NO_FILE on failure. */
int memory_file_new(Work *work, Span bytes);

/* The same, for bytes that are to be run. */
int memory_program_new(Work *work, Span bytes);

/* After this nothing can change it, so that runs may share it. */
bool memory_file_seal(Work *work, int file);

int64_t memory_file_size(int file);

/* At most `most` bytes from `offset` on, in scratch memory. Empty on failure. */
Span memory_file_read(Work *work, int file, int64_t offset, int64_t most);

/* Takes NO_FILE too, and leaves that in its place. */
void file_close(int *file);

/* `name` has at most MOST_NAME bytes. `kind` is that of a BundleEntry. */
bool bundle_add(Work *work, int bundle, int kind, Span name, Span bytes);

#endif
