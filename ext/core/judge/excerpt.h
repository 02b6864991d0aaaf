/* The few lines worth showing of what a compiler or a program has said. */
#ifndef GRIDPUZZLE_JUDGE_EXCERPT_H
#define GRIDPUZZLE_JUDGE_EXCERPT_H

#include "core/base/buffer.h"

/* Appends lines from the start of the text or from its end. They are safe to print. */
void excerpt_add(Buffer *out, Span text, bool from_the_end);

#endif
