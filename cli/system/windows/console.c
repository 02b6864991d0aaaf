#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#include "system/system.h"
#include "system/windows/win32.h"

/* No shell of Windows expands *.java, so this asks the C library to. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

/* The console outlives us, so its settings are put back. */
static UINT code_page;
static DWORD modes[STREAMS];

static HANDLE handle_of(int stream) {
    static const DWORD names[STREAMS] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return GetStdHandle(names[stream]);
}

static BOOL WINAPI close_and_die(DWORD event) {
    (void)event;
    console_close();
    return FALSE;
}

bool console_open(void) {
    code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    for (int stream = OUTPUT_STREAM; stream <= ERROR_STREAM; stream++) {
        _setmode(stream, _O_BINARY);
        if (GetConsoleMode(handle_of(stream), &modes[stream]))
            SetConsoleMode(handle_of(stream), modes[stream] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    /* Unbuffered, a character would reach the console in pieces. */
    enum { BUFFER_BYTES = 1 << 16 };
    return setvbuf(stdout, NULL, _IOFBF, BUFFER_BYTES) == 0 &&
           setvbuf(stderr, NULL, _IOFBF, BUFFER_BYTES) == 0 &&
           SetConsoleCtrlHandler(close_and_die, TRUE);
}

/* Backwards, since the two streams may be one screen. */
void console_close(void) {
    for (int stream = ERROR_STREAM; stream >= OUTPUT_STREAM; stream--)
        if (is_terminal(stream)) SetConsoleMode(handle_of(stream), modes[stream]);
    SetConsoleOutputCP(code_page);
}

/* Not _isatty, which takes NUL for a terminal. */
bool is_terminal(int stream) { return GetConsoleMode(handle_of(stream), &(DWORD){0}); }

bool takes_escapes(int stream) {
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING;
}
