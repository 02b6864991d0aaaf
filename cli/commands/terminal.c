#include "commands/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "system/interrupt.h"

static bool is_terminal(int stream) {
    const char *type = getenv("TERM");
    return isatty(stream) && !(type && strcmp(type, "dumb") == 0);
}

bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void print_text(Span text) { fwrite(text.at, 1, text.size, stdout); }

bool ask_to_go_unsandboxed(const char *cause) {
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO)) return false;
    fprintf(
        stderr,
        "gridpuzzle: %s\nWith no sandbox, these programs can do all that you can. Run them? [y/N] ",
        cause);

    /* Ctrl-C is only noted by now, so it would not end a plain read. */
    struct pollfd awaited[] = {{STDIN_FILENO, POLLIN}, {interrupt_fd(), POLLIN}};
    while (poll(awaited, COUNT_OF(awaited), -1) < 0 && errno == EINTR) continue;

    char line[64];
    if (interrupt_has_come() || !fgets(line, sizeof line, stdin)) return false;
    const Span answer = {line, strcspn(line, "\r\n")};
    return span_is(answer, "y") || span_is(answer, "yes");
}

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
