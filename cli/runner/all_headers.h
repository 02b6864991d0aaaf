/* A bits/stdc++.h for libc++, which has none. Nearly every contest program includes it. */
#ifndef GRIDPUZZLE_RUNNER_ALL_HEADERS_H
#define GRIDPUZZLE_RUNNER_ALL_HEADERS_H

#include "core/base/buffer.h"

/* It lasts as long as the Work. */
Span all_headers(Work *work);

#endif
