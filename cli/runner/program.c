#include "runner/program.h"

#include <signal.h>

#include "core/base/text.h"
#include "runner/all_headers.h"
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
static void add_cached_header(Work *work, int bundle, const char *name) {
    bundle_add(work, bundle, LINK_TO_CACHE, span_of(message_format("%s.gch", name).text),
               span_of(""));
    bundle_add(work, bundle, PLAIN_FILE, span_of(name),
               span_of(message_format("#include_next <%s>\n", name).text));
}

/* Leaves the products in the program's files. `cache` may be NO_FILE. */
static bool run_compiler(Work *work, const Program *program, const char *command, Span source,
                         int cache, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Language *language = toolchain->language;
    Order order = {
        .command = toolchain_command(work, toolchain, command, &program->names, compiler_limits),
        .files = memory_file_new(work, span_of("")),
        .cache = cache,
        .products = program->files,
        .input = span_of(""),
        .limits = compiler_limits,
        .starts_processes = language->compiler_starts_processes,
        .tool = toolchain->real_tool,
    };
    if (work_ok(work))
        bundle_add(work, order.files, PLAIN_FILE, span_of(program->names.source.text), source);

    if (work_ok(work) && cache != NO_FILE)
        add_cached_header(work, order.files, language->heavy_header);

    if (work_ok(work) && toolchain->is_clang && source_has_heavy_header(language, source))
        bundle_add(work, order.files, PLAIN_FILE, span_of("fallback/bits/stdc++.h"),
                   all_headers(work));

    if (work_ok(work)) sandbox_run(work, toolchain->sandbox, &order, run);
    file_close(&order.files);
    return work_ok(work);
}

bool source_has_heavy_header(const Language *language, Span source) {
    const char *header = language->heavy_header;
    return header && span_holds(source, header);
}

void toolchain_precompile(Toolchain *toolchain) {
    const Language *language = toolchain->language;
    const Message source = message_format("#include <%s>\n", language->heavy_header);
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Program program = {toolchain,
                       {message_format("%s", language->source_name)},
                       memory_file_new(&work, span_of(""))};
    int cache = memory_file_new(&work, span_of(""));

    Run run = {0};
    if (toolchain->tool && !toolchain->is_clang && /* which would not look for a .gch */
        run_compiler(&work, &program, language->precompile, span_of(source.text), cache, &run) &&
        run_succeeded(&run) && memory_file_seal(&work, cache))
        toolchain->cache = cache;
    else
        file_close(&cache);
    program_free(&program);
    work_end(&work);
}

bool program_compile(Work *work, Toolchain *toolchain, Span source, Program *program,
                     Refusal *refusal) {
    const Language *language = toolchain->language;
    *program = (Program){toolchain, {message_format("%s", language->source_name)}, NO_FILE};
    if (!toolchain->tool) return work_fail(work, "%s", toolchain->fault.text);

    if (!source_decode(work, language, &source)) {
        *refusal = (Refusal){work->error, false, span_of("")};
        return work_forgive(work);
    }
    if (language->rename) language->rename(language, source, &program->names);

    Run run = {0};
    program->files = memory_file_new(work, span_of(""));
    if (work_ok(work) &&
        run_compiler(work, program, language->compile, source, toolchain->cache, &run)) {
        if (!run_succeeded(&run))
            *refusal = (Refusal){why_refused(run.ending), true, run.first_errors};
        else if (add_input_files(work, language, source, program->files) &&
                 memory_file_seal(work, program->files))
            return true;
    }

    program_free(program);
    return work_ok(work);
}

/* A runtime that is refused memory ends as for any other error, and only its words tell why. */
static bool says_out_of_memory(const Language *language, const Run *run) {
    const char *words = language->out_of_memory;
    const bool has_failed =
        run->ending == CRASHED || (run->ending == ENDED_BY_ITSELF && run->status);
    return words && has_failed &&
           (span_holds(run->first_errors, words) || span_holds(run->last_errors, words));
}

static bool program_run(Work *work, void *data, Span input, Limits limits, Run *run) {
    const Program *program = data;
    assert(program->files != NO_FILE);
    const Toolchain *toolchain = program->toolchain;
    const Order order = {
        .command =
            toolchain_command(work, toolchain, toolchain->language->run, &program->names, limits),
        .files = program->files,
        .cache = NO_FILE,
        .products = NO_FILE,
        .input = input,
        .limits = limits,
        .tool = toolchain->real_tool,
    };
    if (!order.command || !sandbox_run(work, toolchain->sandbox, &order, run)) return false;

    /* A SIGKILL that the watch did not send may mean that other runs used up the machine's memory.
     * So it gets one more try. */
    const bool is_killed = run->ending == CRASHED && run->status == SIGKILL;
    if (is_killed && !sandbox_run(work, toolchain->sandbox, &order, run)) return false;

    if (says_out_of_memory(toolchain->language, run)) run->ending = OVER_MEMORY;
    return true;
}

Runner program_runner(Program *program, Limits given) {
    const Language *language = program->toolchain->language;
    return (Runner){program_run, program, limits_for(language, given), language->usual_run_ms};
}

void program_free(Program *program) { file_close(&program->files); }

/* Sets the toolchain's `fault` if the program fails. False if it could not be tried. */
static bool try_trivial_program(Work *work, Toolchain *toolchain) {
    const Language *language = toolchain->language;
    Program program;
    Refusal refusal;
    if (!program_compile(work, toolchain, span_of(language->trivial_program), &program, &refusal))
        return false;

    Run run;
    const bool has_compiled = program.files != NO_FILE;
    const bool has_run = has_compiled && program_run(work, &program, span_of(""),
                                                     limits_for(language, default_limits), &run);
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
