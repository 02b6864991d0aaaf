/* Ctrl-C, and other requests to stop. The command first ends its runs, and then obeys. */
#ifndef GRIDPUZZLE_SYSTEM_INTERRUPT_H
#define GRIDPUZZLE_SYSTEM_INTERRUPT_H

#include "core/base/work.h"

/* From now on, such a request is only noted. Call it before any process is started. */
bool interrupt_defer(Work *work);

bool interrupt_has_come(void);

/* Waits until a read of the file would not outlast an interrupt. False if one has come. */
bool interrupt_allows_read(int file);

/* Ends as an interrupted program does, if a request has come. */
void interrupt_obey(void);

#endif
