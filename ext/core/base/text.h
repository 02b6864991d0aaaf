/* Text as people type and paste it: blanks, lines, and quoting it back in a message. */
#ifndef GRIDPUZZLE_BASE_TEXT_H
#define GRIDPUZZLE_BASE_TEXT_H

#include "core/base/buffer.h"

/* Blanks are all Unicode spaces and line ends, the zero-width ones included. */
void text_skip_blanks(Work *work, Span *text);
Span text_trim(Work *work, Span text);

/* Takes the text up to an LF, CRLF or CR, and steps over that. */
Span text_take_line(Work *work, Span *text);

/* Takes the text up to `separator`, and steps over that. */
Span text_take_piece(Work *work, Span *text, const char *separator);

/* These searches stop short when the work is interrupted, so that their callers' loops end. The
 * caller checks work_ok before it trusts what it read. */

/* The start of some text in single quotes, invisible characters spelt out: '5<U+200B>'. */
typedef struct {
    char text[96];
} Quoted;

Quoted text_quote(Span text);

/* The same for the first character alone. */
Quoted text_quote_first(Span text);

/* Appends all of the text with its invisible characters spelt out, but for those in `kept`. What
 * it appends is sound UTF-8, and cannot drive a terminal. */
bool text_add_shown(Buffer *out, Span text, const char *kept);

/* The same, for as much as fits in a message. */
Message text_shown(Span text);

/* A copy that lasts as long as the Work's memory, with a NUL after it. Empty on failure. */
Span text_copy(Work *work, Span text);

/* The same for a buffer's bytes. The buffer is freed. */
Span text_keep(Buffer *buffer);

#endif
