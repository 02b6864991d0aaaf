/* Writing files into a folder of the user's. */
#ifndef GRIDPUZZLE_COMMANDS_FOLDER_H
#define GRIDPUZZLE_COMMANDS_FOLDER_H

#include "core/base/buffer.h"

/* Appends a name that is safe in any folder and any shell. Different ids get different names. If
 * `has_lookalike`, they do even where case is ignored. */
bool add_file_name(Buffer *path, Span id, bool has_lookalike);

/* Writes a file, and makes the folders that it needs. An old file is replaced at one stroke, and a
 * link in its place is not followed. */
bool file_write(Work *work, const char *path, Span content);

/* The same for folder/name, where the folder is as the user typed it. */
bool folder_write(Work *work, const char *folder, Span name, Span content);

#endif
