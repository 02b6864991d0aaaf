#include <stdatomic.h>

#include "system/system.h"
#include "system/windows/win32.h"

static atomic_bool has_come;

/* On a thread of its own. If the window is closing, Windows ends us as soon as this returns. */
static BOOL WINAPI note(DWORD event) {
    has_come = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

bool interrupt_defer(Work *work) {
    return SetConsoleCtrlHandler(note, TRUE) || work_fail(work, "cannot catch Ctrl-C");
}

bool interrupt_has_come(void) { return has_come; }

/* Ctrl-C ends a read of the console by itself. */
bool interrupt_allows_read(int file) {
    (void)file;
    return !has_come;
}

void interrupt_obey(void) {
    if (has_come) ExitProcess(STATUS_CONTROL_C_EXIT);
}
