/* What the system knows of characters, whatever the user's locale. */
#ifndef GRIDPUZZLE_SYSTEM_CHARACTERS_H
#define GRIDPUZZLE_SYSTEM_CHARACTERS_H

#include "core/base/span.h"

/* The columns that text takes on a terminal, where Hangul takes two. It must be safe to print. */
int text_width(Span text);

bool is_capital(int32_t c);

/* The locale in which the user reads messages, such as ko_KR.UTF-8. It may be empty. */
const char *user_language(void);

#endif
