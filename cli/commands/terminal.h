/* What the commands need to know of the terminal, and the progress that they show on it. */
#ifndef GRIDPUZZLE_COMMANDS_TERMINAL_H
#define GRIDPUZZLE_COMMANDS_TERMINAL_H

#include "core/base/buffer.h"
#include "core/base/work.h"

/* Whether stdout should get it. */
bool wants_colour(void);

void print_text(Span text);

/* Asks whether programs may run with no sandbox. False if there is no terminal to ask on. */
bool ask_to_go_unsandboxed(const Work *work, const char *cause);

/* A line on stderr, if that is a terminal. Erase it before printing anything else. */
void progress_show(Message line);
void progress_show_judging(const Work *work, int programs_done, int programs, int tests_run);
void progress_erase(void);

#endif
