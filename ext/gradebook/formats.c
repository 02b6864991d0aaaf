/* Nothing else is in this file, so that a test can link a list of its own in its place. */
#include "gradebook/formats.h"

#include "core/base/common.h"
#include "scripts.inc"

const char *const migrations[] = {SQL_MIGRATIONS};
const int newest_format = COUNT_OF(migrations);
