#include "runner/program.h"

/* One that has no stack left may be unable even to crash, and end without a word. */
static bool may_have_overflowed(const Run *run) {
    const bool is_silent =
        run->ending == ENDED_BY_ITSELF && !run->output.size && !run->first_errors.size;
    return run->ending == CRASHED || is_silent;
}

static void name_file_read(const Files *files, Run *run) {
    for (int i = 0; i < files->count && *run->file_read.text; i++) {
        const File *file = &files->each[i];
        if (file->as_written && strcmp(file->name, run->file_read.text) == 0)
            run->file_read = message_format("%s", file->as_written);
    }
}

static bool is_given(const Program *program, const char *name) {
    FOR_EACH (const File, file, &program->files) {
        if (file->kind == PLAIN_FILE && !strcmp(file->name, name)) return true;
    }
    return false;
}

/* The answer is the shortest file that the run has written. It may have been one of the copies of
 * the input, and have been appended to. */
static void take_answer_from_file(const Program *program, const Files *left, Span input, Run *run) {
    run->output = span_of("");
    for (int i = 0; i < left->count; i++) {
        Span bytes = left->each[i].bytes;
        if (bytes.size >= input.size && !memcmp(bytes.at, input.at, input.size))
            span_skip(&bytes, input.size);
        if (bytes.size && bytes.size <= MOST_OUTPUT && !is_given(program, left->each[i].name) &&
            (!run->output.size || bytes.size < run->output.size))
            run->output = bytes;
    }
}

static bool run_as(Work *work, const Program *program, const char *command, Span input,
                   Limits limits, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Sources *sources = &program->sources;
    const Blanks blanks = {limits, sources->files.each[0].name, sources->main_class.text};
    Files left = {.work = work};
    const Order order = {
        .command = toolchain_command(work, toolchain, command, &blanks),
        .files = program->files,
        .input = input,
        .limits = limits,
        .tool = toolchain->real_tool,
        .products = sources->way.files == ANSWER_FROM_FILE ? &left : NULL,
    };
    if (!order.command || !launch_order(work, toolchain->launcher, &order, run)) return false;
    if (order.products) take_answer_from_file(program, &left, input, run);
    files_free(&left);

    name_ending(toolchain->language, limits, run);
    if (sources->has_void_main && run->ending == ENDED_BY_ITSELF) run->status = 0;
    name_file_read(&program->files, run);
    return true;
}

/* A quick run counts only if it ends well and far within the limits, as the usual one then would
 * too. So it moves no verdict. */
static bool has_run_quickly(Work *work, Program *program, Span input, Limits limits, Run *run) {
    const char *command = program->toolchain->language->quick_run;
    if (!command || program->is_heavy) return false;

    const Limits tight = {limits.cpu_ms / 4, limits.memory_kb};
    if (!run_as(work, program, command, input, tight, run)) return false;
    if (run_succeeded(run) && run->memory_kb <= limits.memory_kb / 4) return true;
    program->is_heavy = true;
    return false;
}

/* Three endings may be no fault of the program's, and get one more try. */
static bool program_run(Work *work, void *data, Span input, Limits limits, Run *run) {
    Program *program = data;
    assert(program_has_compiled(program));
    if (has_run_quickly(work, program, input, limits, run) || !work_ok(work)) return work_ok(work);

    const Language *language = program->toolchain->language;
    const bool has_starter = program->sources.way.has_starter;
    const char *command = has_starter ? language->starter_run : language->run;
    if (!run_as(work, program, command, input, limits, run)) return false;

    /* A SIGKILL that the watch did not send may mean that other runs used up the machine's memory.
     */
    enum { KILL_SIGNAL = 9 }; /* which Windows has no name for */
    if (run->ending == CRASHED && run->status == KILL_SIGNAL)
        return run_as(work, program, command, input, limits, run);

    /* In a sandbox, every stack is deep, and no start is held up. */
    if (program->toolchain->launcher->sandbox) return true;

    /* macOS and antivirus software scan a new executable at its first start, while it sleeps. */
    if (!atomic_exchange(&program->has_started, true) && run->ending == ASLEEP_TOO_LONG)
        return run_as(work, program, command, input, limits, run);
    if (language->starter && !has_starter && may_have_overflowed(run))
        return run_as(work, program, language->starter_run, input, limits, run);
    return true;
}

static bool program_run_each(Work *work, void *data, Span input, Limits limits, Run *run) {
    const Program *program = data;
    return run_as(work, program, program->toolchain->language->run_each, input, limits, run);
}

Runner program_runner(Program *program) {
    const Language *language = program->toolchain->language;
    return (Runner){program_run, program, program->sources.run_each.name ? program_run_each : NULL,
                    program->limits, language->usual_run_ms};
}
