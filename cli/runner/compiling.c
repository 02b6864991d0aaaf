/* From a program's source to the files that run it. */
#include "core/base/text.h"
#include "runner/all_headers.h"
#include "runner/built_in.h"
#include "runner/program.h"
#include "system/disk.h"

/* If one of GCC's own parts is killed, only its words tell why. */
static Message why_refused(const Run *run) {
    const Span words = run->first_errors;
    if (run->ending == OVER_TIME || run->ending == ASLEEP_TOO_LONG ||
        span_holds(words, "CPU time limit exceeded") ||
        span_holds(words, "Killed signal terminated"))
        return message_format("the compiler takes over %d s", (int)(compiler_limits.cpu_ms / 1000));
    if (run->ending == OVER_MEMORY || span_holds(words, "out of memory allocating") ||
        span_holds(words, "virtual memory exhausted") ||
        span_holds(words, "java.lang.OutOfMemoryError"))
        return message_format("the compiler needs over %d MiB",
                              (int)(compiler_limits.memory_kb >> 10));
    if (run->ending == OVER_FILE_SIZE || span_holds(words, "File size limit exceeded") ||
        span_holds(words, "No space left on device"))
        return message_format("the compiler writes over %d MiB", SCRATCH_FOR_PRODUCTS >> 20);
    if (run->ending == OVER_OUTPUT || run->ending == OVER_ERRORS)
        return message_format("the compiler prints too much");
    return message_format("it does not compile");
}

/* GCC takes NAME.gch in place of NAME, if it suits the program. Whenever it does not, as at a
 * second #include, it looks for NAME in the same folder. */
static void add_cached_header(Files *files, const char *name) {
    const Message stand_in = message_format("#include_next <%s>\n", name);
    files_add(files, LINK_TO_CACHE, span_of(message_format("%s.gch", name).text), span_of(""));
    files_add(files, PLAIN_FILE, span_of(name),
              text_copy(files->each.work, span_of(stand_in.text)));
}

bool source_has_heavy_header(const Language *language, Span source) {
    const char *header = language->heavy_header;
    return header && span_holds(source, header);
}

static void add_all(Files *to, const Files *from) {
    buffer_add(&to->each, buffer_span(&from->each).at, from->each.size);
}

static Order compiler_order(Work *work, const Toolchain *toolchain, const char *command,
                            const Blanks *blanks, const Files *sources) {
    const Language *language = toolchain->language;
    Order order = {
        .command = toolchain_command(work, toolchain, command, blanks),
        .files = {buffer_new(work)},
        .input = span_of(""),
        .limits = compiler_limits,
        .starts_processes = language->compiler_starts_processes,
        .tool = toolchain->real_tool,
    };
    add_all(&order.files, sources);
    if (toolchain->has_cache) add_cached_header(&order.files, language->heavy_header);
    if (toolchain->is_clang && language->heavy_header)
        files_add(&order.files, PLAIN_FILE, span_of("fallback/bits/stdc++.h"), all_headers(work));
    return order;
}

void toolchain_precompile(Toolchain *toolchain) {
    /* Clang would not look for a .gch. */
    if (!toolchain->tool || toolchain->is_clang || !toolchain->launcher->cache) return;
    const Language *language = toolchain->language;
    const Message source = message_format("#include <%s>\n", language->heavy_header);

    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    Files files = {buffer_new(&work)};
    files_add(&files, PLAIN_FILE, span_of(language->source_name), span_of(source.text));
    Order order = compiler_order(&work, toolchain, language->precompile,
                                 &(Blanks){.source = language->source_name}, &files);
    order.fills_cache = true;

    Run run;
    toolchain->has_cache = work_ok(&work) &&
                           launch_order(&work, toolchain->launcher, &order, &run) &&
                           run_succeeded(&run);
    work_end(&work);
}

/* Whether the compiler takes it. `run` is empty if that could not be started. */
static bool attempt(Work *work, Program *program, const char *standard, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Sources *sources = &program->sources;
    Blanks blanks = {program->limits, sources_file(sources, 0)->name, .standard = standard,
                     buffer_new(work)};
    buffer_add(&blanks.others, buffer_span(&sources->others).at, sources->others.size);
    if (sources->run_each.name) buffer_add(&blanks.others, &sources->run_each.name, sizeof(char *));

    Order order =
        compiler_order(work, toolchain, toolchain->language->compile, &blanks, &sources->files);
    order.products = &program->files;
    if (sources->run_each.name) buffer_add(&order.files.each, &sources->run_each, sizeof(File));

    *run = (Run){0};
    return work_ok(work) && launch_order(work, toolchain->launcher, &order, run) &&
           run_succeeded(run);
}

static bool attempt_other_standards(Work *work, Program *program) {
    const Language *language = program->toolchain->language;
    for (int i = 1; i < COUNT_OF(language->standards) && language->standards[i]; i++) {
        if (!attempt(work, program, language->standards[i], &(Run){0})) continue;
        return buffer_printf(
            &program->sources.notes,
            "it compiles as %s%s but not as %s%s, so choose that at a real judge\n",
            language->title, language->standards[i], language->title, language->standards[0]);
    }
    return false;
}

/* A neighbour may only have seemed to be used, as Queue.java does by any user of Java's Queue. */
static bool attempt_alone(Work *work, Program *program) {
    Sources *sources = &program->sources;
    if (!sources->others.size || sources->needs_starter) return false;
    sources->files.each.size = sizeof(File);
    sources->others.size = 0;
    return attempt(work, program, program->toolchain->language->standards[0], &(Run){0});
}

static bool names_a_source(const Sources *sources, const Run *run) {
    for (size_t i = 0; i < files_count(&sources->files); i++)
        if (span_holds(run->first_errors, path_name(sources_file(sources, i)->name))) return true;
    return false;
}

/* If all attempts fail, the first tells why. */
static bool compile(Work *work, Program *program, Refusal *refusal) {
    Run run;
    const char *standard = program->toolchain->language->standards[0];
    if (attempt(work, program, standard, &run)) return true;

    /* A refusal that names no source may be the machine's, as when the compiler cannot start a part
     * of itself. */
    if (run.ending == ENDED_BY_ITSELF && !names_a_source(&program->sources, &run) &&
        attempt(work, program, standard, &run))
        return true;
    *refusal = (Refusal){why_refused(&run), true, run.first_errors};
    return run.ending == ENDED_BY_ITSELF &&
           (attempt_other_standards(work, program) || attempt_alone(work, program));
}

static void note_other_files(Sources *sources) {
    const size_t count = files_count(&sources->files);
    if (count == 1) return;
    size_t named = 1;
    while (named + 1 < count && !sources_file(sources, named)->bytes.size) named++;
    buffer_printf(&sources->notes, "it uses %s%s, and a real judge takes only one file\n",
                  text_quote(span_of(sources_file(sources, named)->name)).text,
                  count > 2 ? " and more" : "");
}

static void add_starter(Files *files, const char *name) {
    const Message path = message_format("cli/runner/starters/%s", name);
    files_add(files, PLAIN_FILE, span_of(name), built_in_content(path.text));
}

bool program_compile(Work *work, Toolchain *toolchain, Span source, Limits given, Program *program,
                     Refusal *refusal) {
    const Language *language = toolchain->language;
    *program =
        (Program){toolchain, .limits = limits_scaled(language->scale, given), {buffer_new(work)}};
    if (!toolchain->tool) return work_fail(work, "%s", toolchain->fault.text);

    if (!sources_prepare(work, language, source, !toolchain->launcher->sandbox,
                         &program->sources)) {
        *refusal = (Refusal){work->error, false, span_of("")};
        return work_forgive(work);
    }

    if (compile(work, program, refusal)) {
        note_other_files(&program->sources);
        if (language->starter) add_starter(&program->files, language->starter);
        add_all(&program->files, &program->sources.inputs);
    }
    if (!work_ok(work)) program_free(program);
    return work_ok(work);
}
