/* What a sandbox shows of the machine, as the arguments of bwrap. */
#ifndef GRIDPUZZLE_SANDBOX_MOUNTS_H
#define GRIDPUZZLE_SANDBOX_MOUNTS_H

#include "core/base/buffer.h"

/* An array of strings, which must outlast it. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool words_add(Buffer *array, const char *const *words);

/* Appends those that every run has. Their strings are scratch memory. */
bool mounts_find(Buffer *arguments);

/* Appends those that hide a folder's files, if there is such a folder. */
bool mounts_hide(Buffer *arguments, const char *folder);

/* The path of a program on PATH, in scratch memory, or NULL. If it is to run inside a sandbox, only
 * one that is installed under /usr counts. That passes over the shims in people's home folders. */
const char *find_program(Work *work, Span name, bool runs_inside);

/* Whether a program is in /usr/local, or is a link to one there. */
bool is_in_usr_local(const char *path);

#endif
