/* The system calls that a sandbox refuses. */
#ifndef GRIDPUZZLE_SANDBOX_FILTER_H
#define GRIDPUZZLE_SANDBOX_FILTER_H

#include "core/base/work.h"
#include "sandbox/supervisor/protocol.h"

/* Compiles it once, since that takes as long as a short run. */
bool filter_make(Work *work, bool allows_processes, Filter *filter);

#endif
