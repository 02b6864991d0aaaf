#include <errno.h>

#include "system/disk.h"
#include "system/process.h"
#include "system/windows/win32.h"

bool scratch_open(Work *work, Scratch *scratch) {
    char typed[3 * MAX_PATH] = "";
    GetTempPathA(sizeof typed, typed);
    const char *parent = path_from_user(work, typed);

    /* A command that was killed may have left a folder with this process's number. */
    for (unsigned long number = GetCurrentProcessId(); work_ok(work); number++) {
        scratch->folder = path_join(work, parent, message_format("gridpuzzle-%lu", number).text);
        if (folder_make(scratch->folder)) return true;
        if (errno != EEXIST) fail_on_path(work, "make a temporary folder in", parent);
    }
    return false;
}

/* Each process's job ends with the command by itself. */
void scratch_note(const Scratch *scratch, const Process *process, bool is_running) {
    (void)scratch, (void)process, (void)is_running;
}

void scratch_close(Scratch *scratch) { folder_remove(scratch->folder); }
