#include "runner/program.h"

#include "core/base/text.h"
#include "runner/all_headers.h"
#include "runner/built_in.h"
#include "runner/habits.h"

static Message why_refused(Ending ending) {
    switch (ending) {
    case OVER_TIME:
    case ASLEEP_TOO_LONG:
        return message_format("the compiler takes over %d s", (int)(compiler_limits.cpu_ms / 1000));
    case OVER_MEMORY:
        return message_format("the compiler needs over %d MiB",
                              (int)(compiler_limits.memory_kb >> 10));
    default: return message_format("it does not compile");
    }
}

/* GCC takes NAME.gch in place of NAME, if it suits the program. Whenever it does not, as at a
 * second #include, it looks for NAME in the same folder. */
static void add_cached_header(Files *files, const char *name) {
    const Message stand_in = message_format("#include_next <%s>\n", name);
    files_add(files, LINK_TO_CACHE, span_of(message_format("%s.gch", name).text), span_of(""));
    files_add(files, PLAIN_FILE, span_of(name),
              text_copy(files->each.work, span_of(stand_in.text)));
}

static Order compiler_order(Work *work, const Program *program, const char *command, Span source) {
    const Toolchain *toolchain = program->toolchain;
    const Language *language = toolchain->language;
    Order order = {
        .command = toolchain_command(work, toolchain, command, &program->names, program->limits),
        .files = {buffer_new(work)},
        .input = span_of(""),
        .limits = compiler_limits,
        .starts_processes = language->compiler_starts_processes,
        .tool = toolchain->real_tool,
    };
    files_add(&order.files, PLAIN_FILE, span_of(program->names.source.text), source);
    if (toolchain->has_cache) add_cached_header(&order.files, language->heavy_header);
    if (toolchain->is_clang && source_has_heavy_header(language, source))
        files_add(&order.files, PLAIN_FILE, span_of("fallback/bits/stdc++.h"), all_headers(work));
    return order;
}

bool source_has_heavy_header(const Language *language, Span source) {
    const char *header = language->heavy_header;
    return header && span_holds(source, header);
}

void toolchain_precompile(Toolchain *toolchain) {
    /* Clang would not look for a .gch. */
    if (!toolchain->tool || toolchain->is_clang || !toolchain->launcher->cache) return;
    const Language *language = toolchain->language;
    const Message source = message_format("#include <%s>\n", language->heavy_header);
    const Program program = {toolchain, {message_format("%s", language->source_name)}};

    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Order order = compiler_order(&work, &program, language->precompile, span_of(source.text));
    order.fills_cache = true;
    Run run;
    toolchain->has_cache = work_ok(&work) &&
                           launch_order(&work, toolchain->launcher, &order, &run) &&
                           run_succeeded(&run);
    work_end(&work);
}

/* In a sandbox, every stack is deep. */
static bool may_need_starter(const Toolchain *toolchain) {
    return toolchain->language->starter && !toolchain->launcher->sandbox;
}

static void add_starter(Files *files, const char *name) {
    const Message path = message_format("cli/runner/starters/%s", name);
    files_add(files, PLAIN_FILE, span_of(name), built_in_content(path.text));
}

/* Leaves the program with no files if the compiler refuses it. */
static void run_compiler(Work *work, Program *program, Span source, Refusal *refusal) {
    const Toolchain *toolchain = program->toolchain;
    Order order = compiler_order(work, program, toolchain->language->compile, source);
    order.products = &program->files;
    Run run;
    if (work_ok(work) && launch_order(work, toolchain->launcher, &order, &run) &&
        !run_succeeded(&run))
        *refusal = (Refusal){why_refused(run.ending), true, run.first_errors};
}

bool program_compile(Work *work, Toolchain *toolchain, Span source, Limits given, Program *program,
                     Refusal *refusal) {
    const Language *language = toolchain->language;
    *program = (Program){toolchain,
                         {message_format("%s", language->source_name)},
                         limits_for(language, given),
                         {buffer_new(work)}};
    if (!toolchain->tool) return work_fail(work, "%s", toolchain->fault.text);

    if (!source_decode(work, language, &source)) {
        *refusal = (Refusal){work->error, false, span_of("")};
        return work_forgive(work);
    }
    if (language->rename) language->rename(language, source, &program->names);

    Files inputs = {buffer_new(work)};
    find_input_files(language, !toolchain->launcher->sandbox, &source, &inputs);
    run_compiler(work, program, source, refusal);
    if (program_has_compiled(program)) {
        if (may_need_starter(toolchain)) add_starter(&program->files, language->starter);
        buffer_add(&program->files.each, buffer_span(&inputs.each).at, inputs.each.size);
    }

    if (!work_ok(work)) program_free(program);
    return work_ok(work);
}

/* A runtime that runs out of something ends as for any other error, and only its words tell why. */
static bool fails_with(const Run *run, const char *words) {
    const bool has_failed =
        run->ending == CRASHED || (run->ending == ENDED_BY_ITSELF && run->status);
    return words && has_failed &&
           (span_holds(run->first_errors, words) || span_holds(run->last_errors, words));
}

/* One that has no stack left may be unable even to crash, and end without a word. */
static bool may_have_overflowed(const Language *language, const Run *run) {
    const bool is_silent =
        run->ending == ENDED_BY_ITSELF && !run->output.size && !run->first_errors.size;
    return run->ending == CRASHED || is_silent || fails_with(run, language->out_of_stack);
}

static bool run_as(Work *work, const Program *program, const char *command, Span input,
                   Limits limits, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Order order = {
        .command = toolchain_command(work, toolchain, command, &program->names, limits),
        .files = program->files,
        .input = input,
        .limits = limits,
        .tool = toolchain->real_tool,
    };
    if (!order.command || !launch_order(work, toolchain->launcher, &order, run)) return false;
    if (fails_with(run, toolchain->language->out_of_memory)) run->ending = OVER_MEMORY;
    return true;
}

/* Two endings may be no fault of the program's, and get one more try. */
static bool program_run(Work *work, void *data, Span input, Limits limits, Run *run) {
    const Program *program = data;
    assert(program_has_compiled(program));
    const Language *language = program->toolchain->language;
    if (!run_as(work, program, language->run, input, limits, run)) return false;

    /* A SIGKILL that the watch did not send may mean that other runs used up the machine's memory.
     */
    enum { KILL_SIGNAL = 9 }; /* which Windows has no name for */
    if (run->ending == CRASHED && run->status == KILL_SIGNAL)
        return run_as(work, program, language->run, input, limits, run);

    if (may_need_starter(program->toolchain) && may_have_overflowed(language, run))
        return run_as(work, program, language->deep_run, input, limits, run);
    return true;
}

Runner program_runner(Program *program) {
    const Language *language = program->toolchain->language;
    return (Runner){program_run, program, program->limits, language->usual_run_ms};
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
                         run_as(work, &program, language->run, span_of(""), program.limits, &run);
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
