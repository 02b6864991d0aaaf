/* One spelling for each text. A Mac writes an accent or a Korean syllable as separate letters
 * (NFD), where a roster has one (NFC). What is returned is scratch memory. */
#ifndef GRIDPUZZLE_SYSTEM_NORMAL_FORM_H
#define GRIDPUZZLE_SYSTEM_NORMAL_FORM_H

#include "core/base/buffer.h"

/* In NFC. Text that is in ASCII, or is no UTF-8, is itself returned. */
const char *composed(Work *work, const char *text);

/* Appends the text in lower case and in NFKD, with a blank for all but its letters and digits. */
bool add_letters(Buffer *out, Span text);

#endif
