/* The standard streams, and the terminal that may be behind them. */
#ifndef GRIDPUZZLE_SYSTEM_CONSOLE_H
#define GRIDPUZZLE_SYSTEM_CONSOLE_H

#include "core/base/common.h"

/* Comes first of all. From then on the streams take UTF-8, and change no byte. False on failure. */
bool console_open(void);

/* Leaves the terminal as it was found. */
void console_close(void);

bool is_terminal(int stream);

/* Whether it is a terminal that obeys the escapes for colour and erasing. */
bool takes_escapes(int stream);

/* Prints on stderr, after the command's name, and after all that stdout has been given. */
void tell_user(const char *format, ...) PRINTF_LIKE(1);

#endif
