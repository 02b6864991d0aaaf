/* What a program printed on one input. */
#ifndef GRIDPUZZLE_JUDGE_TRANSCRIPT_H
#define GRIDPUZZLE_JUDGE_TRANSCRIPT_H

#include "core/base/buffer.h"
#include "core/judge/trial.h"

typedef struct {
    Buffer input, output;
    Buffer errors; /* the first ERRORS_KEPT bytes */
} Transcript;

static inline Transcript transcript_new(Work *work) {
    return (Transcript){buffer_new(work), buffer_new(work), buffer_new(work)};
}

/* Puts this trial in the place of any other. */
void transcript_keep(Transcript *transcript, const Trial *trial);

#endif
