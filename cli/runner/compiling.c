/* From a program's source to the files that run it. */
#include "core/base/text.h"
#include "runner/built_in.h"
#include "runner/language.h"
#include "runner/program.h"
#include "system/disk.h"

/* If one of GCC's own parts is killed, only its words tell why. */
static Phrase why_refused(const Run *run) {
    const Span words = run->first_errors;
    if (run->ending == OVER_TIME || run->ending == ASLEEP_TOO_LONG ||
        span_holds(words, "CPU time limit exceeded") ||
        span_holds(words, "Killed signal terminated"))
        return phrase("the compiler takes over %d s", (int)(compiler_limits.cpu_ms / 1000));
    if (run->ending == OVER_MEMORY || span_holds(words, "out of memory allocating") ||
        span_holds(words, "virtual memory exhausted") ||
        span_holds(words, "java.lang.OutOfMemoryError"))
        return phrase("the compiler needs over %d MiB", (int)(compiler_limits.memory_kb >> 10));
    if (run->ending == OVER_FILE_SIZE || span_holds(words, "File size limit exceeded") ||
        span_holds(words, "No space left on device"))
        return phrase("the compiler writes over %d MiB", SCRATCH_FOR_PRODUCTS >> 20);
    if (run->ending == OVER_OUTPUT || run->ending == OVER_ERRORS)
        return phrase("the compiler prints too much");
    return phrase("it does not compile");
}

/* GCC takes NAME.gch in place of NAME, if it suits the program. Whenever it does not, as at a
 * second #include, it looks for NAME in the same folder. */
static void add_cached_header(Files *files, const char *name) {
    const Message stand_in = message_format("#include_next <%s>\n", name);
    files_add(files, LINK_TO_CACHE, span_of(message_format("%s.gch", name).text), span_of(""));
    files_add(files, PLAIN_FILE, span_of(name), text_copy(files->work, span_of(stand_in.text)));
}

bool source_has_heavy_header(const Language *language, Span source) {
    const char *header = language->heavy_header;
    return header && span_holds(source, header);
}

static Order compiler_order(Work *work, const Toolchain *toolchain, const char *command,
                            const Blanks *blanks, const Files *sources) {
    const Language *language = toolchain->language;
    Order order = {
        .command = toolchain_command(work, toolchain, command, blanks),
        .files = {.work = work},
        .input = span_of(""),
        .limits = compiler_limits,
        .starts_processes = language->compiler_starts_processes,
        .tool = toolchain->real_tool,
        .is_compiler = true,
    };
    ARRAY_ADD_ALL(&order.files, sources->each, sources->count);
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
    Files files = {.work = &work};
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
    Blanks blanks = {program->limits,
                     sources->files.each[0].name,
                     .standard = toolchain->language->standards[sources->way.standard].word,
                     {.work = work}};
    ARRAY_ADD_ALL(&blanks.others, sources->others.each, sources->others.count);
    if (sources->run_each.name) ARRAY_ADD(&blanks.others, sources->run_each.name);

    Order order = compiler_order(work, toolchain, command, &blanks, &sources->files);
    order.products = products;
    if (sources->run_each.name) ARRAY_ADD(&order.files, sources->run_each);

    *run = (Run){0};
    return work_ok(work) && launch_order(work, toolchain->launcher, &order, run) &&
           run_succeeded(run);
}

static bool complains_of(const Run *run, const char *path) {
    return text_names(run->first_errors, stem_of(path_name(path)));
}

static bool has_own_header(const Sources *sources, const char *path) {
    FOR_EACH (const File, file, &sources->files) {
        const char *name = path_name(file->name);
        if (is_header(name) && span_equals(stem_of(name), stem_of(path_name(path)))) return true;
    }
    return false;
}

/* A project may hold a broken draft, an old copy, or a file that is already included. Of the
 * sources that the compiler complains of, this leaves out the least likely: one with no header, and
 * then the one with the longest path. False if there is none. */
static bool drop_a_part(Sources *sources, const Run *run) {
    const char **words = sources->others.each, **worst = NULL;
    size_t most = 0;
    for (int i = 0; i < sources->others.count; i++) {
        const size_t doubt = strlen(words[i]) + (has_own_header(sources, words[i]) ? 0 : MOST_NAME);
        if (*words[i] == '-' || !complains_of(run, words[i]) || doubt <= most) continue;
        worst = &words[i];
        most = doubt;
    }
    if (!worst) return false;
    ARRAY_ADD(&sources->notes,
              phrase("it builds only without %s", text_quote(span_of(*worst)).text));
    *worst = "-w";
    return true;
}

/* A compiler of C++ takes a .c file for C++. This puts objects in their place, compiled as C. */
static bool compile_c_parts(Work *work, Program *program) {
    Sources *sources = &program->sources;
    const char *command = program->toolchain->language->compile_c;
    Strings for_c = {.work = work}, for_cpp = for_c;
    for (int i = 0; command && i < sources->others.count; i++) {
        const char *word = sources->others.each[i];
        const bool is_option = *word == '-',
                   is_cpp = is_option || language_of_file(word)->compile_c;
        if (is_cpp) ARRAY_ADD(&for_cpp, word);
        if (is_option || !is_cpp) ARRAY_ADD(&for_c, word);
    }
    if (!command || for_cpp.count == sources->others.count) return false;

    sources->others = for_c;
    Files made = {.work = work};
    const bool is_made = attempt(work, program, command, &made, &(Run){0});
    sources->others = for_cpp;
    FOR_EACH (const File, file, &made) {
        if (!has_extension(file->name, "o")) continue;
        ARRAY_ADD(&sources->files, *file);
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
    const bool has_passed = attempt(work, program, command, &program->products, &run);
    program->warnings = run.first_errors;
    if (has_passed) return true;

    /* Without its warnings a compiler may take more, and its errors stand out. And a refusal that
     * names no source may be the machine's, as when the compiler cannot start a part of itself. */
    const bool has_warned =
        span_holds(run.first_errors, "warning: ") || span_holds(run.first_errors, "[-W");
    const bool is_odd =
        !sources->way.has_project && !complains_of(&run, sources->files.each[0].name);
    if (program->toolchain->language->has_headers) sources_add_word(sources, "-w");
    if ((has_warned || is_odd) && (run.ending == ENDED_BY_ITSELF || run.ending == OVER_ERRORS) &&
        attempt(work, program, command, &program->products, &run))
        return true;
    program->refusal =
        (Refusal){why_refused(&run), run.ending == ENDED_BY_ITSELF, run.first_errors};

    if (program->refusal.is_by_compiler && compile_c_parts(work, program) &&
        attempt(work, program, command, &program->products, &run))
        return true;
    enum { MOST_DROPPED = 6 };
    for (int i = 0; i < MOST_DROPPED && run.ending == ENDED_BY_ITSELF && work_ok(work) &&
                    drop_a_part(sources, &run);
         i++)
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
    *program = (Program){
        toolchain, .limits = limits_scaled(language->terms, given), {.work = work}, {.work = work}};
    if (!toolchain->tool) return work_fail(work, "%s", toolchain->fault.text);
    if (!sources_prepare(work, candidate, way, &program->sources)) {
        program->refusal = (Refusal){work->cause, false, span_of("")};
        return work_forgive(work);
    }

    if (!built || program->sources.is_respelt) built = compile(work, program) ? program : NULL;
    if (!built) return work_ok(work);
    ARRAY_ADD_ALL(&program->files, built->products.each, built->products.count);
    program->files.folder = built->products.folder;
    program->warnings = built->warnings;
    if (language->starter) add_starter(&program->files, language->starter);
    ARRAY_ADD_ALL(&program->files, program->sources.inputs.each, program->sources.inputs.count);
    return work_ok(work);
}
