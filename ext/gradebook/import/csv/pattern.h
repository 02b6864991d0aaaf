/* Matches the heading of a column, or the text of a cell, against a list of patterns.
 *
 * Patterns are separated by |. Case and blanks do not matter, and nor does a _, - or . that the
 * pattern does not have. In a pattern, * stands for any text, and % for any number, or none. */
#ifndef GRIDPUZZLE_CSV_PATTERN_H
#define GRIDPUZZLE_CSV_PATTERN_H

#include "core/base/text.h"

bool matches_pattern(Work *work, Span text, Span pattern);

/* `patterns` may be NULL, for none. */
bool matches_any(Work *work, Span text, const char *patterns);

/* Whether two texts differ only in case and blanks. */
bool same_but_for_blanks(Work *work, Span a, Span b);

#endif
