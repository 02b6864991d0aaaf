/* Ctrl-C, and other requests to stop. The command first ends its runs, and then dies of the signal.
 */
#ifndef GRIDPUZZLE_SYSTEM_INTERRUPT_H
#define GRIDPUZZLE_SYSTEM_INTERRUPT_H

#include <stdbool.h>

/* From now on, such a signal is only noted. False with errno on failure. */
bool interrupt_defer(void);

bool interrupt_has_come(void);

/* A descriptor that becomes readable when one comes, and stays so. */
int interrupt_fd(void);

/* Dies of the signal, if there was one. */
void interrupt_obey(void);

#endif
