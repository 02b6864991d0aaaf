#include "runner/program.h"

#include "core/base/text.h"
#include "runner/tokens.h"

/* A runtime that runs out of something ends as for any other error, and only its words tell why. */
static bool fails_with(const Run *run, const char *words) {
    const bool has_failed =
        run->ending == CRASHED || (run->ending == ENDED_BY_ITSELF && run->status);
    return words && has_failed &&
           (span_holds(run->first_errors, words) || span_holds(run->last_errors, words));
}

enum { RUNTIME_MIB = 50 }; /* about what Java or Node takes beside its heap */

/* A runtime whose heap is full spends its time on collecting, long before it gives up. Garbage
 * alone fills a third of the heap. */
static bool has_full_heap(const Language *language, Limits limits, const Run *run) {
    const int64_t heap_mib = heap_mib_for(limits);
    return language->has_heap && run->ending == OVER_TIME &&
           run->memory_kb / 1024 >= RUNTIME_MIB + heap_mib * 4 / 5;
}

/* The watch sees only the first thread's stack. But what a full heap cannot explain is stack. */
static bool has_full_stack(const Language *language, Limits limits, const Run *run) {
    return language->has_only_heap && run->ending == OVER_MEMORY &&
           run->memory_kb / 1024 > heap_mib_for(limits) + 2 * RUNTIME_MIB;
}

static void name_ending(const Language *language, Limits limits, Run *run) {
    if (fails_with(run, language->out_of_memory) || has_full_heap(language, limits, run)) {
        run->ending = OVER_MEMORY;
        run->crash = message_format("%s", language->has_heap ? "its heap is full" : "");
    } else if (fails_with(run, language->out_of_stack)) {
        run->ending = CRASHED;
        run->crash = message_format(STACK_OVERFLOW);
    } else if (has_full_stack(language, limits, run)) {
        run->crash = message_format(STACK_OVERFLOW);
    }
}

/* One that has no stack left may be unable even to crash, and end without a word. */
static bool may_have_overflowed(const Run *run) {
    const bool is_silent =
        run->ending == ENDED_BY_ITSELF && !run->output.size && !run->first_errors.size;
    return run->ending == CRASHED || is_silent;
}

static void name_file_read(const Files *files, Run *run) {
    for (size_t i = 0; i < files_count(files) && *run->file_read.text; i++) {
        const File *file = files_at(files, i);
        if (file->as_written && strcmp(file->name, run->file_read.text) == 0)
            run->file_read = message_format("%s", file->as_written);
    }
}

static bool run_as(Work *work, const Program *program, const char *command, Span input,
                   Limits limits, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Sources *sources = &program->sources;
    const Blanks blanks = {limits, sources_file(sources, 0)->name, sources->main_class.text};
    const Order order = {
        .command = toolchain_command(work, toolchain, command, &blanks),
        .files = program->files,
        .input = input,
        .limits = limits,
        .tool = toolchain->real_tool,
    };
    if (!order.command || !launch_order(work, toolchain->launcher, &order, run)) return false;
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

/* Two endings may be no fault of the program's, and get one more try. */
static bool program_run(Work *work, void *data, Span input, Limits limits, Run *run) {
    Program *program = data;
    assert(program_has_compiled(program));
    if (has_run_quickly(work, program, input, limits, run) || !work_ok(work)) return work_ok(work);

    const Language *language = program->toolchain->language;
    const char *command = program->sources.needs_starter ? language->starter_run : language->run;
    if (!run_as(work, program, command, input, limits, run)) return false;

    /* A SIGKILL that the watch did not send may mean that other runs used up the machine's memory.
     */
    enum { KILL_SIGNAL = 9 }; /* which Windows has no name for */
    if (run->ending == CRASHED && run->status == KILL_SIGNAL)
        return run_as(work, program, command, input, limits, run);

    /* In a sandbox, every stack is deep. */
    if (language->starter && !program->sources.needs_starter &&
        !program->toolchain->launcher->sandbox && may_have_overflowed(run))
        return run_as(work, program, language->starter_run, input, limits, run);
    return true;
}

static bool program_run_each(Work *work, void *data, Span input, Limits limits, Run *run) {
    const Program *program = data;
    return run_as(work, program, program->toolchain->language->run_each, input, limits, run);
}

/* Within a subscript, another run of them may start and end. */
static int count_subscripts(const Language *language, Span source) {
    enum { DEEPEST = 8 };
    int runs[DEEPEST + 1] = {0}, depth = 0, most = 0;
    for (Token token; (token = token_take(language, &source)).kind != NO_TOKEN;) {
        int *run = &runs[smaller(depth, DEEPEST)];
        if (token_is(token, "[")) {
            most = (int)larger(most, ++*run);
            runs[smaller(++depth, DEEPEST)] = 0;
        } else if (token_is(token, "]")) {
            depth -= depth > 0;
        } else {
            *run = 0;
        }
    }
    return most;
}

Runner program_runner(Program *program) {
    const Language *language = program->toolchain->language;
    Runner runner = {program_run, program, program->sources.run_each.name ? program_run_each : NULL,
                     program->limits, language->usual_run_ms};
    for (size_t i = 0; i < files_count(&program->sources.files); i++)
        runner.table_depth =
            (int)larger(runner.table_depth,
                        count_subscripts(language, sources_file(&program->sources, i)->bytes));
    return runner;
}

void program_free(Program *program) { files_free(&program->files); }

/* Sets the toolchain's `fault` if the program fails. False if it could not be tried. */
static bool try_trivial_program(Work *work, Toolchain *toolchain) {
    const Language *language = toolchain->language;
    Program program;
    Refusal refusal;
    if (!program_compile(work, toolchain, span_of(language->trivial_program), default_limits,
                         &program, &refusal))
        return false;

    Run run;
    const bool has_run = program_has_compiled(&program) &&
                         program_run(work, &program, span_of(""), program.limits, &run);
    program_free(&program);
    if (!work_ok(work) || (has_run && run_succeeded(&run))) return work_ok(work);

    Span complaint = has_run ? run.first_errors : refusal.diagnostics;
    toolchain->fault =
        message_format("even a trivial %s program fails here; try: %s. It says: %s",
                       language->title, install_command(work, language->packages).text,
                       text_shown(text_take_line(work, &complaint)).text);
    return true;
}

bool toolchain_check(Work *work, Toolchain *toolchain) {
    pthread_mutex_lock(&toolchain->lock);
    if (!toolchain->is_checked) toolchain->is_checked = try_trivial_program(work, toolchain);
    if (*toolchain->fault.text) work_fail(work, "%s", toolchain->fault.text);
    pthread_mutex_unlock(&toolchain->lock);
    return work_ok(work);
}
