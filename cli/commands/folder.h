/* Writing files into a folder of the user's. */
#ifndef GRIDPUZZLE_COMMANDS_FOLDER_H
#define GRIDPUZZLE_COMMANDS_FOLDER_H

#include "core/base/buffer.h"

/* Appends a name that is safe in any folder and any shell. Different ids get different names. If
 * `has_lookalike`, they do even where case is ignored. */
bool add_file_name(Buffer *path, Span id, bool has_lookalike);

/* The same name, alone. */
Message file_name_for(Work *work, Span id, bool has_lookalike);

/* As file_replace, but a failure is recorded. */
bool file_write(Work *work, const char *path, Span content);

/* Fails if writing to the path would overwrite the database, or a file that SQLite keeps for it. */
bool check_spares_database(Work *work, const char *path, const char *database);

/* As file_write for folder/name, where the folder is as the user typed it. */
bool folder_write(Work *work, const char *folder, Span name, Span content);

#endif
