/* Which of the files that `submit` is given came together, and what their students called them. */
#ifndef GRIDPUZZLE_COMMANDS_OWNERS_H
#define GRIDPUZZLE_COMMANDS_OWNERS_H

#include "commands/deliveries.h"

/* Sets each one's `owner`. `all` may be left in any order. */
void owners_mark(Work *work, Piece **all, size_t count);

/* Sets the `own_name` of the sources of one owner. Two may get the same, if a course system has
 * numbered a file that was sent again. */
void own_names_restore(Work *work, Piece *const *sources, size_t count);

/* Whether the name stands as a word in the text of any of them. */
bool is_named_by_any(Span name, Piece *const *sources, size_t count);

/* The size of the folders that both paths start with, and their last slash. */
size_t shared_folders(const char *one, const char *other);

#endif
