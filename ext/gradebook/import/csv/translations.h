/* Headings in other languages, most of them Moodle's. Each is also read as its English one. */
#ifndef GRIDPUZZLE_CSV_TRANSLATIONS_H
#define GRIDPUZZLE_CSV_TRANSLATIONS_H

#include "core/base/text.h"

typedef struct {
    const char *english;  /* a heading, as Moodle would write it */
    const char *patterns; /* as in csv/pattern.h */
} Translation;

/* The last has no `english`. */
extern const Translation translations[];

/* Empty if it has none. */
Span heading_in_english(Work *work, Span heading);

#endif
