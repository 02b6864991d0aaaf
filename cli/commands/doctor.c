/* gridpuzzle doctor */
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "runner/program.h"
#include "system/interrupt.h"

static void print_line(const char *what, const char *state, const char *detail) {
    printf("%-10s  %-8s  %s\n", what, state, detail);
    fflush(stdout);
}

static void examine(Work *work, const Sandbox *sandbox, const Language *language) {
    Toolchain toolchain;
    toolchain_begin(&toolchain, sandbox, language);
    toolchain_find(work, &toolchain);
    if (work_ok(work) && toolchain_check(work, &toolchain))
        print_line(language->title, toolchain.version.text,
                   text_shown(span_of(toolchain.tool)).text);
    else if (work_forgive(work))
        print_line(language->title, toolchain.tool ? "broken" : "missing", work->error.text);
    if (toolchain.tool && *toolchain.passed_over.text)
        print_line("", "not used", toolchain.passed_over.text);
    toolchain_free(&toolchain);
}

int doctor_command(Work *work, const Options *options) {
    if (!interrupt_defer(work)) return EXIT_TROUBLE;

    /* Only our own trivial programs run here, so they may do without a sandbox. */
    Sandbox sandbox;
    if (sandbox_open(work, false, &sandbox)) {
        print_line("sandbox", "works", text_shown(span_of(sandbox.bwrap)).text);
    } else if (work_forgive(work)) {
        print_line("sandbox", "missing", work->error.text);
        sandbox_close(&sandbox);
        sandbox_open(work, true, &sandbox);
    }

    for (int i = 0; i < LANGUAGES && work_ok(work); i++) {
        const Language language =
            options->uses_pypy ? language_with_pypy(languages[i]) : languages[i];
        examine(work, &sandbox, &language);
    }
    sandbox_close(&sandbox);
    return 0;
}
