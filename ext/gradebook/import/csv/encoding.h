/* From a file's bytes to UTF-8. */
#ifndef GRIDPUZZLE_CSV_ENCODING_H
#define GRIDPUZZLE_CSV_ENCODING_H

#include "core/base/buffer.h"

/* `encoding` is an iconv name, or empty. A file with a byte order mark is read by that, and so is
 * one that is plainly UTF-8 or is said to be. Any other is converted, or is an error. */
bool encoding_decode(Work *work, Span encoding, bool is_said_to_be_utf8, Span *text);

/* For a program's source, whose encoding nobody has named. Tries UTF-8, and then what Korean
 * Windows writes. Other bytes are taken as Latin-1, which is enough when they stand only in
 * comments. */
bool encoding_guess(Work *work, Span *text);

/* Converter ------------------------------------------------------------------------------------
 * The system's own converter from a named encoding to UTF-8. */

typedef enum { CONVERTED, UNKNOWN_ENCODING, NOT_IN_ENCODING } Conversion;

/* Appends the text. If it is not all in the encoding, what is appended ends in the first line that
 * is not. The caller checks the Work. */
Conversion convert_to_utf8(const char *encoding, Span text, Buffer *out);

#endif
