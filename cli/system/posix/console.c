#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "system/system.h"

/* If a standard stream is closed, no file of ours may take its number. */
bool console_open(void) {
    for (int stream = 0; stream <= 2; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0) return false;
    return true;
}

void console_close(void) {}

bool is_terminal(int stream) { return isatty(stream); }

bool takes_escapes(int stream) {
    const char *type = getenv("TERM");
    return isatty(stream) && !(type && strcmp(type, "dumb") == 0);
}
