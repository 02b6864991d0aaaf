#include "commands/terminal.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

#include "base/unicode.h"

static bool is_terminal(int stream) {
    const char *type = getenv("TERM");
    return isatty(stream) && !(type && strcmp(type, "dumb") == 0);
}

bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(STDOUT_FILENO) && !(no_colour && *no_colour);
}

/* Hangul takes two columns. Output is UTF-8 whatever the user's locale, so this asks in one that
 * is. */
int text_width(Span text) {
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), before = uselocale(utf8);
    int width = 0;
    while (text.size) width += abs(wcwidth(utf8_take(&text)));

    uselocale(before);
    if (utf8) freelocale(utf8);
    return width;
}

void print_text(Span text) { fwrite(text.at, 1, text.size, stdout); }

void progress_erase(void) {
    if (is_terminal(STDERR_FILENO)) fputs("\r\033[K", stderr);
}

void progress_show(int programs_done, int programs, int tests_run) {
    progress_erase();
    if (is_terminal(STDERR_FILENO))
        fprintf(stderr, "%d of %d judged, %d test%s run", programs_done, programs, tests_run,
                plural(tests_run));
}
