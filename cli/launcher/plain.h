/* The launcher of plain processes. The limits hold, and nothing is hidden. */
#ifndef GRIDPUZZLE_LAUNCHER_PLAIN_H
#define GRIDPUZZLE_LAUNCHER_PLAIN_H

#include "launcher/launcher.h"
#include "system/process.h"

/* NULL on failure. Only while the command has one thread. */
Launcher *plain_open(Work *work);

/* What stands between plain processes and the rest of the machine. */
typedef struct Guard Guard;
struct Guard {
    /* Readies the run's folder, which is filled, and sets the Launch's `confine`. */
    bool (*prepare)(Work *work, const Guard *guard, const char *scratch, Launch *launch);

    /* After each run, removes what it has left outside its folder. */
    bool (*clear_up)(Work *work, const Guard *guard);

    /* Keeps later runs from changing a folder that holds a compiler's products. */
    bool (*seal)(Work *work, const char *folder);
};

Launcher *plain_open_guarded(Work *work, const Guard *guard);

/* Runs a tool of the user's own, with their environment, and returns the first line that it prints,
 * with a NUL after it. Empty if it fails. Only while the command has one thread. */
Span ask_tool(Work *work, char *const *command, Limits limits);

/* folder.c -------------------------------------------------------------------------------------
 * The folder on disk that a plain process works in. */

/* Makes it, with the Order's files but for the one named `left_out`. */
bool folder_fill(Work *work, const char *folder, const Order *order, const char *left_out);

/* Tells the Run of any copy of the input that it has read. */
void folder_note_input_read(Work *work, const char *folder, const Files *files, Run *run);

/* Reads the files that a run has left. If they are too large, it reads none and fails the run:
 * not every system can stop a process from writing them. */
bool folder_gather(Work *work, const char *folder, Files *products, Run *run);

#endif
