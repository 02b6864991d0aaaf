/* gridpuzzle package KIND FOLDER: a problem package, in Kattis's legacy format. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/folder.h"
#include "commands/latex.h"
#include "core/base/text.h"
#include "core/generate/suite.h"
#include "core/puzzle/kinds.h"
#include "runner/built_in.h"
#include "system/console.h"
#include "system/disk.h"

typedef struct {
    Work *work;
    const Puzzle *puzzle;
    const char *folder;
} Package;

static void put(const Package *package, Message name, Span content) {
    if (work_ok(package->work))
        folder_write(package->work, package->folder, span_of(name.text), content);
}

/* A judge takes two packages with one UUID for one problem. Version 8 means a scheme of
 * one's own. */
static Message uuid_of(const Puzzle *puzzle, Span seed) {
    const uint64_t high = hash_bytes(hash_bytes(0, span_of(puzzle->kind)), seed);
    const uint64_t low = hash_number(high, 1);
    return message_format("%08" PRIx64 "-%04" PRIx64 "-8%03" PRIx64 "-8%03" PRIx64 "-%012" PRIx64,
                          high >> 32, high >> 16 & 0xFFFF, high & 0xFFF, low >> 52,
                          low & 0xFFFFFFFFFFFF);
}

/* It names no licence or author, which are for whoever holds the contest to add. */
static void put_metadata(const Package *package, Span seed) {
    const Statement *statement = package->puzzle->statement;
    Buffer yaml = buffer_new(package->work);
    buffer_printf(&yaml, "name: %s\nuuid: %s\nsource: %s\nvalidation: default\n", statement->title,
                  uuid_of(package->puzzle, seed).text, statement->source);
    put(package, (Message){"problem.yaml"}, buffer_span(&yaml));
}

static void put_statement(const Package *package) {
    Buffer latex = buffer_new(package->work);
    latex_write_statement(package->puzzle, "example.png", &latex);
    put(package, (Message){"problem_statement/problem.en.tex"}, buffer_span(&latex));
}

/* The suite starts with its smallest tests. A few of those, with different answers, are the
 * samples. Returns their number. */
static int put_tests(const Package *package, const Suite *suite) {
    enum { TESTS_TO_CHOOSE_FROM = 4, LONGEST_SAMPLE = 120 };
    int samples = 0;
    for (int i = 0; i < suite->count; i++) {
        const Test *test = &suite->tests[i];
        const bool is_repeat =
            i > 0 && span_equals(buffer_span(&test->output), buffer_span(&test[-1].output));
        const bool is_sample =
            i < TESTS_TO_CHOOSE_FROM && test->input.size <= LONGEST_SAMPLE && !is_repeat;
        samples += is_sample;

        const Message stem = message_format("data/%s/%02d", is_sample ? "sample" : "secret", i + 1);
        put(package, message_format("%s.in", stem.text), buffer_span(&test->input));
        put(package, message_format("%s.ans", stem.text), buffer_span(&test->output));
        put(package, message_format("%s.desc", stem.text),
            span_of(message_format("%s\n", test->purpose).text));
    }
    return samples;
}

/* An example's name says what verdict it gets. */
static const char *verdict_folder(Span name) {
    if (span_take(&name, "wrong") || span_take(&name, "Wrong")) return "wrong_answer";
    return span_take(&name, "slow") ? "time_limit_exceeded" : "accepted";
}

static void put_built_in(const Package *package, const BuiltIn *file) {
    const char *kind = package->puzzle->kind;
    const Span content = file->content;
    Span name = span_of(file->path);
    if (span_take(&name, message_format("examples/%s/", kind).text))
        put(package, message_format("submissions/%s/%s", verdict_folder(name), name.at), content);
    else if (span_is(name, message_format("packaging/problem/%s.py", kind).text))
        put(package, (Message){"input_validators/validate.py"}, content);
    else if (span_is(name, message_format("packaging/problem/%s.png", kind).text))
        put(package, (Message){"problem_statement/example.png"}, content);
}

static bool check_empty(Work *work, const char *folder) {
    Buffer entries = buffer_new(work);
    if (!folder_read(&entries, folder))
        return errno == ENOENT || fail_on_path(work, "write in", folder);
    return !entries.size ||
           work_fail(work, "%s is not empty; give a new folder", text_shown(span_of(folder)).text);
}

/* An empty seed is mostly a shell variable that was not set. */
static void warn_of_seed(Span seed) {
    if (seed.size && !span_is(seed, DEFAULT_SEED)) return;
    puts("Anyone who has gridpuzzle can make these tests. For a contest, give a secret --seed.");
}

static void warn_of_name(Work *work, const char *folder) {
    const char *path = real_path(work, folder), *name = path ? path_name(path) : "";
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        tell_user("rename %s before you use it: a package's name may hold only a-z and 0-9\n",
                  text_quote(span_of(name)).text);
}

int package_command(Work *work, const Options *options) {
    const Package package = {work, puzzle_named(work, span_of(options->operands[0])),
                             path_from_user(work, options->operands[1])};
    const Span seed = span_of(options->seed);
    Suite suite;
    if (!package.puzzle || !check_empty(work, package.folder) ||
        !suite_make(work, package.puzzle, seed, &suite))
        return EXIT_TROUBLE;

    put_metadata(&package, seed);
    put_statement(&package);
    const int samples = put_tests(&package, &suite);
    for (const BuiltIn *file = built_in_files; file->path; file++) put_built_in(&package, file);
    if (!work_ok(work)) return EXIT_TROUBLE;

    printf("Wrote %s in %s, with %d sample%s and %d secret tests\n",
           package.puzzle->statement->title, text_shown(span_of(package.folder)).text, samples,
           plural(samples), suite.count - samples);
    warn_of_seed(seed);
    warn_of_name(work, package.folder);
    return 0;
}
