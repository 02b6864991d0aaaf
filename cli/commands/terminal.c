#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "commands/commands.h"
#include "system/system.h"

bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return takes_escapes(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void print_text(Span text) { fwrite(text.at, 1, text.size, stdout); }

bool ask_to_go_unsandboxed(const Work *work, const char *cause) {
    if (!is_terminal(STDIN_FILENO) || !is_terminal(STDERR_FILENO)) return false;
    if (this_system == LINUX) tell_user("%s\n", cause); /* elsewhere it has no remedy */
    tell_user("%s [y/N] ",
              in_words(work, "with no sandbox, these programs can do all that you can. Run them?"));

    char line[64];
    if (!interrupt_allows_read(STDIN_FILENO) || !fgets(line, sizeof line, stdin)) return false;
    const Span answer = {line, strcspn(line, "\r\n")};
    return span_is(answer, "y") || span_is(answer, "yes");
}

void progress_show(Message line) {
    if (!takes_escapes(STDERR_FILENO)) return;
    fprintf(stderr, "\r\033[K%s", line.text);
    fflush(stderr);
}

void progress_erase(void) { progress_show((Message){""}); }

void progress_show_judging(const Work *work, int programs_done, int programs, int tests_run) {
    progress_show(say(
        work, PLURAL(tests_run, "%d of %d judged, %d test run", "%d of %d judged, %d tests run"),
        programs_done, programs, tests_run));
}
