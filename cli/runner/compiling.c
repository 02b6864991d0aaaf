/* From a program's source to the files that run it. */
#include "core/base/text.h"
#include "runner/all_headers.h"
#include "runner/built_in.h"
#include "runner/program.h"
#include "runner/tokens.h"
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
        .is_compiler = true,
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
static bool attempt(Work *work, Program *program, const char *command, Files *products, Run *run) {
    const Toolchain *toolchain = program->toolchain;
    const Sources *sources = &program->sources;
    Blanks blanks = {program->limits, sources_file(sources, 0)->name,
                     .standard = toolchain->language->standards[sources->way.standard].word,
                     buffer_new(work)};
    buffer_add(&blanks.others, buffer_span(&sources->others).at, sources->others.size);
    if (sources->run_each.name) buffer_add(&blanks.others, &sources->run_each.name, sizeof(char *));

    Order order = compiler_order(work, toolchain, command, &blanks, &sources->files);
    order.products = products;
    if (sources->run_each.name) buffer_add(&order.files.each, &sources->run_each, sizeof(File));

    *run = (Run){0};
    return work_ok(work) && launch_order(work, toolchain->launcher, &order, run) &&
           run_succeeded(run);
}

static bool complains_of(const Run *run, const char *path) {
    return text_names(run->first_errors, stem_of(path_name(path)));
}

static bool has_own_header(const Sources *sources, const char *path) {
    for (size_t i = 0; i < files_count(&sources->files); i++) {
        const char *name = path_name(sources_file(sources, i)->name);
        if (is_header(name) && span_equals(stem_of(name), stem_of(path_name(path)))) return true;
    }
    return false;
}

/* Keeps only those of the compiler's words that pass the test, and its options. Returns whether any
 * has gone. */
static bool keep_words(Sources *sources,
                       bool (*is_kept)(const Sources *, const char *, const Run *),
                       const Run *run) {
    const char **words = sources->others.data;
    const size_t count = COUNT_IN(&sources->others, char *);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (*words[i] == '-' || is_kept(sources, words[i], run)) words[kept++] = words[i];
    sources->others.size = kept * sizeof *words;
    return kept < count;
}

/* A project may hold a broken draft, an old copy, or a file that is already included. */
static bool may_be_needed(const Sources *sources, const char *path, const Run *run) {
    return !complains_of(run, path) || has_own_header(sources, path);
}

static bool is_c(const Sources *sources, const char *path, const Run *unused) {
    (void)sources, (void)unused;
    return !language_of_file(path)->compile_c;
}

static bool is_cpp(const Sources *sources, const char *path, const Run *unused) {
    return !is_c(sources, path, unused);
}

/* A compiler of C++ takes a .c file for C++. This puts objects in their place, compiled as C. */
static bool compile_c_parts(Work *work, Program *program) {
    Sources *sources = &program->sources;
    const char *command = program->toolchain->language->compile_c;
    Buffer all = buffer_new(work);
    buffer_add(&all, buffer_span(&sources->others).at, sources->others.size);
    if (!command || !keep_words(sources, is_cpp, NULL)) return false;

    const Buffer for_cpp = sources->others;
    sources->others = all;
    keep_words(sources, is_c, NULL);
    Files made = {buffer_new(work)};
    const bool is_made = attempt(work, program, command, &made, &(Run){0});
    sources->others = for_cpp;
    for (size_t i = 0; i < files_count(&made); i++) {
        const File *file = files_at(&made, i);
        if (!has_extension(file->name, "o")) continue;
        buffer_add(&sources->files.each, file, sizeof *file);
        sources_add_word(sources, file->name);
    }
    files_free(&made);
    return is_made;
}

/* If all attempts fail, the first tells why. */
static bool compile(Work *work, Program *program) {
    const char *command = program->toolchain->language->compile;
    Sources *sources = &program->sources;
    Run run;
    if (attempt(work, program, command, &program->products, &run)) return true;

    /* A refusal that names no source may be the machine's, as when the compiler cannot start a part
     * of itself. */
    if (run.ending == ENDED_BY_ITSELF && !sources->way.has_project &&
        !complains_of(&run, sources_file(sources, 0)->name) &&
        attempt(work, program, command, &program->products, &run))
        return true;
    program->refusal =
        (Refusal){why_refused(&run), run.ending == ENDED_BY_ITSELF, run.first_errors};

    if (program->refusal.is_by_compiler && compile_c_parts(work, program) &&
        attempt(work, program, command, &program->products, &run))
        return true;
    while (run.ending == ENDED_BY_ITSELF && work_ok(work) &&
           keep_words(sources, may_be_needed, &run))
        if (attempt(work, program, command, &program->products, &run)) return true;
    return false;
}

static void add_starter(Files *files, const char *name) {
    const Message path = message_format("cli/runner/starters/%s", name);
    files_add(files, PLAIN_FILE, span_of(name), built_in_content(path.text));
}

bool program_compile(Work *work, Toolchain *toolchain, const Candidate *candidate, Way way,
                     Limits given, const Program *built, Program *program) {
    const Language *language = toolchain->language;
    *program = (Program){toolchain,
                         .limits = limits_scaled(language->scale, given),
                         {buffer_new(work)},
                         {buffer_new(work)}};
    if (!toolchain->tool) return work_fail(work, "%s", toolchain->fault.text);
    if (!sources_prepare(work, candidate, way, &program->sources)) {
        program->refusal = (Refusal){work->error, false, span_of("")};
        return work_forgive(work);
    }

    if (!built || program->sources.is_respelt) built = compile(work, program) ? program : NULL;
    if (!built) return work_ok(work);
    add_all(&program->files, &built->products);
    program->files.folder = built->products.folder;
    if (language->starter) add_starter(&program->files, language->starter);
    add_all(&program->files, &program->sources.inputs);
    return work_ok(work);
}
