/* What a program did on one input. */
#ifndef GRIDPUZZLE_JUDGE_TRANSCRIPT_H
#define GRIDPUZZLE_JUDGE_TRANSCRIPT_H

#include "core/base/buffer.h"
#include "core/judge/trial.h"

typedef struct {
    Buffer input, output;
    Buffer errors; /* the first ERRORS_KEPT bytes */

    /* Only these two are safe to print. */
    Message reason;    /* why it fails there */
    Buffer last_words; /* how its stderr ends, if it has crashed or has given no answer */
} Transcript;

static inline Transcript transcript_new(Work *work) {
    return (Transcript){buffer_new(work), buffer_new(work), buffer_new(work),
                        .last_words = buffer_new(work)};
}

/* Puts this trial in the place of any other. */
void transcript_keep(Transcript *transcript, const Trial *trial);

/* Whether a student may see this input while its tests can still earn points: it has no case of
 * more than 25 cells. Small cases teach, and a table of their answers passes no suite. */
bool input_keeps_tests_secret(Work *work, const Puzzle *puzzle, Span input);

/* What they are told in its place. */
#define KEPT_SECRET                                                                                \
    "The input is not shown, since it could give away a secret test. To find one of your own, "    \
    "judge your program at home with gridpuzzle."

#endif
