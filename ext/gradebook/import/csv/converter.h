/* The system's own converter from a named encoding to UTF-8. */
#ifndef GRIDPUZZLE_CSV_CONVERTER_H
#define GRIDPUZZLE_CSV_CONVERTER_H

#include "core/base/buffer.h"

typedef enum { CONVERTED, UNKNOWN_ENCODING, NOT_IN_ENCODING } Conversion;

/* Appends the text. If it is not all in the encoding, what is appended ends in the first line that
 * is not. The caller checks the Work. */
Conversion convert_to_utf8(const char *encoding, Span text, Buffer *out);

#endif
