/* gridpuzzle doctor */
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "launcher/plain.h"
#include "runner/job.h"
#include "sandbox/sandbox.h"
#include "system/system.h"

static void print_line(const char *what, const char *state, const char *detail) {
    printf("%s%*s  %s%*s  %s\n", what, (int)larger(0, 10 - text_width(span_of(what))), "", state,
           (int)larger(0, 8 - text_width(span_of(state))), "", detail);
    fflush(stdout);
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

static void examine(Work *work, Launcher *launcher, const Language *language) {
    Toolchain toolchain;
    toolchain_begin(&toolchain, launcher, language);
    toolchain_find(work, &toolchain);
    if (work_ok(work) && toolchain_check(work, &toolchain))
        print_line(language->terms->title, toolchain.version.text,
                   text_shown(span_of(toolchain.tool)).text);
    else if (work_forgive(work))
        print_line(language->terms->title, in_words(work, toolchain.tool ? "broken" : "missing"),
                   work->error.text);
    if (toolchain.tool && *toolchain.passed_over.text)
        print_line("", in_words(work, "not used"), toolchain.passed_over.text);
    if (this_system == WINDOWS && toolchain.tool && language->has_headers &&
        !is_ascii(toolchain.tool))
        print_line("", "",
                   in_words(work, "MinGW's linker fails in a folder whose path is not ASCII. Move "
                                  "it to one such as C:\\mingw64."));
}

int doctor_command(Call *call, const Options *options) {
    Work *work = &call->work;
    work->catalog = options_catalog(options);
    if (!interrupt_defer(work)) return EXIT_TROUBLE;

    /* Only our own trivial programs run here, so they may do without a sandbox. */
    Launcher *launcher = sandbox_open(work);
    if (launcher) {
        print_line(in_words(work, "sandbox"), in_words(work, "works"),
                   text_shown(span_of(launcher->sandbox)).text);
    } else if (work_forgive(work)) {
        print_line(in_words(work, "sandbox"),
                   in_words(work, this_system == LINUX ? "missing" : "none"), work->error.text);
        launcher = plain_open(work);
    }
    if (!launcher) return EXIT_TROUBLE;

    for (int i = 0; i < LANGUAGES && work_ok(work); i++) {
        const Language language =
            options->uses_pypy ? language_with_pypy(languages[i]) : languages[i];
        examine(work, launcher, &language);
    }
    launcher->close(launcher);
    return 0;
}
