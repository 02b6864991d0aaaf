/* A quick hash of a long text. Two texts with one checksum are easy to make on purpose. */
#ifndef GRIDPUZZLE_BASE_CHECKSUM_H
#define GRIDPUZZLE_BASE_CHECKSUM_H

#include "core/base/cpu.h"
#include "core/base/span.h"

/* Its value depends on the CPU level, so it is never stored. */
DECLARE_KERNEL(uint64_t, checksum, (Span text));

#endif
