/* From a file's bytes to UTF-8. */
#ifndef GRIDPUZZLE_CSV_ENCODING_H
#define GRIDPUZZLE_CSV_ENCODING_H

#include "base/buffer.h"

/* A file that is Unicode is read as that. Any other is converted from `encoding`, an iconv name,
 * and is an error if that is empty. */
bool encoding_decode(Work *work, Span encoding, Span *text);

#endif
