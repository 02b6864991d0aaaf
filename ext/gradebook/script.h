/* Runs the gradebook's SQL on the caller's connection. */
#ifndef GRIDPUZZLE_GRADEBOOK_SCRIPT_H
#define GRIDPUZZLE_GRADEBOOK_SCRIPT_H

#include "sqlite/call.h"

/* The newest format that this release reads, and the one that it writes. */
enum { FORMAT_VERSION = 1 };

/* Runs each statement in turn.
 *
 * A script may use the parameters :csv, :grader and :format. It answers through the first column of
 * its SELECTs: a number is its `*result`, and text is the reason why it must fail there. */
bool script_run(Call *call, const char *script, Span csv, int64_t *result);

/* Takes over the connection's last error, unless `code` is a success. */
bool script_check(Call *call, int code);

#endif
