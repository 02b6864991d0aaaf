/* Files that live only in memory. */
#ifndef GRIDPUZZLE_SANDBOX_MEMORY_FILE_H
#define GRIDPUZZLE_SANDBOX_MEMORY_FILE_H

#include "system/disk.h"

enum { NO_FILE = -1 };

/* A file that holds these bytes, and can be added to. NO_FILE on failure. */
int memory_file_new(Work *work, Span bytes);

/* The same, for bytes that are to be run. */
int memory_program_new(Work *work, Span bytes);

bool memory_file_add(Work *work, int file, Span bytes);

/* After this nothing can change it, so that runs may share it. */
bool memory_file_seal(Work *work, int file);

int64_t memory_file_size(int file);

/* Takes NO_FILE too, and leaves that in its place. */
void file_close(int *file);

#endif
