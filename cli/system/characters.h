/* What the C library knows of characters. Output is UTF-8 whatever the user's locale, so these ask
 * in one that is. */
#ifndef GRIDPUZZLE_SYSTEM_CHARACTERS_H
#define GRIDPUZZLE_SYSTEM_CHARACTERS_H

#include "core/base/span.h"

/* The columns that text takes on a terminal, where Hangul takes two. It must be safe to print. */
int text_width(Span text);

bool is_capital(int32_t c);

#endif
