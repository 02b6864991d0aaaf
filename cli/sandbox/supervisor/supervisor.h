/* The parts of the supervisor. */
#ifndef GRIDPUZZLE_SUPERVISOR_SUPERVISOR_H
#define GRIDPUZZLE_SUPERVISOR_SUPERVISOR_H

#include <sys/types.h>

#include "sandbox/supervisor/protocol.h"

/* Each of these works in the current folder. Those that can fail leave the cause in errno. */
bool folder_unpack(bool is_sandboxed);
bool folder_pack(void);
void folder_note_input_read(Report *report);
void folder_remove(const char *path);

/* Waits for the program, and kills it if it passes a limit. SIGCHLD must be blocked. */
void watch(const Request *request, pid_t program, Report *report);

#endif
