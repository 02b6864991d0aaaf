/* A temporary folder for processes to work in. Even if the command is killed, they end with it, and
 * on POSIX the folder goes too. */
#ifndef GRIDPUZZLE_SYSTEM_SCRATCH_H
#define GRIDPUZZLE_SYSTEM_SCRATCH_H

#include "system/process.h"

typedef struct {
    const char *folder; /* in scratch memory */
    int janitor, notes; /* on POSIX: a process that cleans up, and a pipe to it */
} Scratch;

/* Only while the command has one thread. On failure there is nothing to close. */
bool scratch_open(Work *work, Scratch *scratch);

/* Tell it of each process that has started, and again just before process_end. */
void scratch_note(const Scratch *scratch, const Process *process, bool is_running);

void scratch_close(Scratch *scratch);

#endif
