/* Puts finished English into another language. So nothing that writes a message need know of
 * languages, and a hint that was stored long ago can be translated too.
 *
 * A catalog is pairs of lines, with any blank lines and // comments between them:
 *
 *     test %d (%s): %s
 *     테스트 {1} ({2}): {3}
 *
 * %d stands for a number, and %s for any text, which is then translated in its turn. */
#ifndef GRIDPUZZLE_BASE_TRANSLATION_H
#define GRIDPUZZLE_BASE_TRANSLATION_H

#include "core/base/buffer.h"

/* Appends the text, a line at a time. What no entry matches stays as it is, so an empty catalog is
 * English. Of the entries that match, the one with the longest start before its first blank wins,
 * and then the longest. */
bool translate(Span catalog, Span english, Buffer *out);

#endif
