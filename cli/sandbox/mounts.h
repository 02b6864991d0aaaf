/* What a sandbox shows of the machine, as the arguments of bwrap. */
#ifndef GRIDPUZZLE_SANDBOX_MOUNTS_H
#define GRIDPUZZLE_SANDBOX_MOUNTS_H

#include "core/base/buffer.h"

/* An array of strings, which must outlast it. */
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool words_add(Buffer *array, const char *const *words);

/* Appends those that every run has. Their strings are scratch memory. */
bool mounts_find(Buffer *arguments);

/* Whether every sandbox shows this path. */
bool is_always_shown(const char *path);

/* Appends those that show a tool with its toolchain, and hide what else was installed by hand.
 * `tool` is a path with no link in it, or NULL. */
bool mounts_show_only(Buffer *arguments, const char *tool);

#endif
