/* The parts that a sandbox is made of. */
#ifndef GRIDPUZZLE_SANDBOX_PARTS_H
#define GRIDPUZZLE_SANDBOX_PARTS_H

#include "core/base/buffer.h"
#include "core/base/work.h"
#include "launcher/launcher.h"
#include "sandbox/supervisor/protocol.h"
#include "system/disk.h"

/* bundle.c -------------------------------------------------------------------------------------
 * Files on their way into a sandbox or out of it, in one file in memory. */

/* NO_FILE on failure. */
int bundle_new(Work *work, const Files *files);

/* Their bytes are scratch memory. */
bool bundle_read(Work *work, int bundle, Files *files);

/* filter.c -------------------------------------------------------------------------------------
 * The system calls that a sandbox refuses. */

/* Compiles it once, since that takes as long as a short run. */
bool filter_make(Work *work, bool allows_processes, Filter *filter);

/* memory_file.c --------------------------------------------------------------------------------
 * Files that live only in memory. */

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

/* mounts.c -------------------------------------------------------------------------------------
 * What a sandbox shows of the machine, as the arguments of bwrap. */

/* An array of strings, which must outlast it. */
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool words_add(Strings *array, const char *const *words);

/* Appends those that every run has. Their strings are scratch memory. */
bool mounts_find(Strings *arguments);

/* Whether every sandbox shows this path. */
bool is_always_shown(const char *path);

/* Appends those that show a tool with its toolchain, and hide what else was installed by hand.
 * `tool` is a path with no link in it, or NULL. */
bool mounts_show_only(Strings *arguments, const char *tool);

#endif
