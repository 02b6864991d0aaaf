/* Errors, hints and captions: short texts of a fixed size, which need no allocation.
 *
 * What a learner reads is a Phrase: a format of printf's and its arguments, kept apart until the
 * reader's language is known. The format is then looked up exactly, as gettext does, and an
 * argument is never translated. So a number must be %d or %lld, since PRId64 differs between
 * systems. */
#ifndef GRIDPUZZLE_BASE_MESSAGE_H
#define GRIDPUZZLE_BASE_MESSAGE_H

#include <stdarg.h>

#include "core/base/span.h"

enum { MESSAGE_SIZE = 320 };

typedef struct {
    char text[MESSAGE_SIZE];
} Message;

/* As printf. Text that does not fit is cut between two characters. */
Message message_format(const char *format, ...) PRINTF_LIKE(1);
Message message_vformat(const char *format, va_list arguments);

/* A count as the manual writes it: 16,777,216. */
Message with_commas(int64_t count);

/* The ending of a counted noun, for staff: "1 row", "2 rows". */
static inline const char *plural(int64_t count) { return count == 1 ? "" : "s"; }

/* Chooses a format for learners. The two are one entry of a catalog. */
#define PLURAL(count, one, many) ((count) == 1 ? (one) : (many))

/* Marks a single word for learners, which tests/project/messages.py could not tell from a name. */
#define WORDS(english) english

/* It holds no pointer, so it can be stored, or sent to another process. All zeros says nothing. */
typedef struct {
    Message format;
    size_t size;
    char arguments[2 * MESSAGE_SIZE]; /* each as text, with a NUL after it */
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
Phrase phrase_of_list(const char *format, va_list arguments);

/* Of a format that has no arguments, and is no literal where it is used. */
Phrase phrase_of_words(const char *english);

/* From parts that have been stored, and may be damaged. */
Phrase phrase_of_parts(Span format, Span arguments);

/* An array that ends with NULLs. The build makes one of translations/ko.po. NULL is English. */
typedef struct {
    const char *english, *translated;
} Catalog;

extern const Catalog korean[];

/* What has no entry stays as it is. */
const char *translated(const Catalog *catalog, const char *english);

Message phrase_in(const Catalog *catalog, const Phrase *phrase);

#endif
