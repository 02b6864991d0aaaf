/* Files on their way into a sandbox or out of it, in one file in memory. */
#ifndef GRIDPUZZLE_SANDBOX_BUNDLE_H
#define GRIDPUZZLE_SANDBOX_BUNDLE_H

#include "launcher/launcher.h"

/* NO_FILE on failure. */
int bundle_new(Work *work, const Files *files);

/* Their bytes are scratch memory. */
bool bundle_read(Work *work, int bundle, Files *files);

#endif
