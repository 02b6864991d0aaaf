#include "commands/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool is_terminal(int stream) {
    const char *type = getenv("TERM");
    return isatty(stream) && !(type && strcmp(type, "dumb") == 0);
}

bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void print_text(Span text) { fwrite(text.at, 1, text.size, stdout); }

void progress_erase(void) {
    if (is_terminal(STDERR_FILENO)) fputs("\r\033[K", stderr);
}

void progress_show(Message line) {
    progress_erase();
    if (is_terminal(STDERR_FILENO)) fputs(line.text, stderr);
}

void progress_show_judging(int programs_done, int programs, int tests_run) {
    progress_show(message_format("%d of %d judged, %d test%s run", programs_done, programs,
                                 tests_run, plural(tests_run)));
}
