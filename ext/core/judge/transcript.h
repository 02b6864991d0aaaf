/* What a program did on one input. */
#ifndef GRIDPUZZLE_JUDGE_TRANSCRIPT_H
#define GRIDPUZZLE_JUDGE_TRANSCRIPT_H

#include "core/base/buffer.h"
#include "core/judge/trial.h"

typedef struct {
    Buffer input, output;
    Buffer errors; /* the first ERRORS_KEPT bytes */

    Phrase reason;     /* why it fails there */
    Buffer last_words; /* how its stderr ends, if it has crashed or has given no answer; safe to
                          print */
    Span sources;      /* as in a Runner */
} Transcript;

/* Puts this trial in the place of any other. */
void transcript_keep(Transcript *transcript, const Trial *trial);

/* Whether a student may see this input while its tests can still earn points: it has no case of
 * more than 25 cells. Small cases teach, and a table of their answers passes no suite. */
bool input_keeps_tests_secret(Work *work, const Puzzle *puzzle, Span input);

/* Appends a few lines from one end of a compiler's or a program's words, so that they are safe to
 * print. Below a frame of a stack trace stands its line of the listing `sources`. */
void excerpt_add(Buffer *out, Span text, bool from_the_end, Span sources);

#endif
