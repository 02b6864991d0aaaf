/* gridpuzzle doctor */
#include <stdio.h>

#include "commands/commands.h"
#include "core/base/text.h"
#include "runner/program.h"
#include "sandbox/interrupt.h"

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
    toolchain_free(&toolchain);
}

int doctor_command(Work *work, const Options *options) {
    (void)options;
    if (!interrupt_defer()) return fail_with_errno(work, "catch signals");

    /* Only our own trivial programs run here, so they may do without a sandbox. */
    Sandbox sandbox;
    if (sandbox_open(work, false, &sandbox)) {
        print_line("sandbox", "works", text_shown(span_of(sandbox.bwrap)).text);
    } else if (work_forgive(work)) {
        print_line("sandbox", "missing", work->error.text);
        sandbox_close(&sandbox);
        sandbox_open(work, true, &sandbox);
    }

    for (int i = 0; i < LANGUAGES && work_ok(work); i++) examine(work, &sandbox, &languages[i]);
    sandbox_close(&sandbox);
    return 0;
}
