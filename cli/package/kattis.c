/* Kattis's legacy format, with the two files that DOMjudge wants beside it. */
#include <inttypes.h>

#include "core/base/text.h"
#include "package/package.h"
#include "runner/built_in.h"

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
static void put_metadata(Package *package) {
    const Statement *statement = package->puzzle.statement;
    Buffer yaml = buffer_new(package->work);
    buffer_printf(&yaml, "name: %s\nuuid: %s\nsource: %s\nvalidation: default\n", statement->title,
                  uuid_of(&package->puzzle, package->seed).text, statement->source);
    if (package->weights)
        buffer_add_text(&yaml, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    if (package->limits.memory_kb)
        buffer_printf(&yaml, "limits:\n  memory: %d\n", (int)(package->limits.memory_kb / 1024));
    package_put(package, (Message){"problem.yaml"}, buffer_span(&yaml));
}

/* Kattis works a time limit out from the accepted submissions. DOMjudge must be told one for all
 * languages, so it gets the longest that `judge` gives any. */
static void put_time_limit(Package *package) {
    enum { STATES_A_SECOND = 100000 };
    int64_t longest_ms = 0;
    for (int i = 0; i < LANGUAGES; i++)
        longest_ms = larger(longest_ms, limits_scaled(&language_terms[i], default_limits).cpu_ms);
    package_fit_time(package, longest_ms, STATES_A_SECOND);
    package_print(package, (Message){"domjudge-problem.ini"}, "timelimit = %g\n",
                  (double)package->limits.cpu_ms / 1000);
}

/* The suite starts with its smallest tests. A few of those, with different answers, are the
 * samples. */
static bool is_sample(const Package *package, int index) {
    enum { TESTS_TO_CHOOSE_FROM = 4, LONGEST_SAMPLE = 120 };
    const Test *test = &package->tests[index];
    const bool is_repeat =
        index > 0 && span_equals(buffer_span(&test->output), buffer_span(&test[-1].output));
    return index < TESTS_TO_CHOOSE_FROM && test->input.size <= LONGEST_SAMPLE && !is_repeat;
}

/* Both systems take subtasks in the order of their names. */
static Message folder_of(const Package *package, Group group) {
    return package->weights ? message_format("data/secret/%d-%s", group + 1, group_name(group))
                            : (Message){"data/secret"};
}

static void put_tests(Package *package, Tests *samples) {
    const int digits = (int)larger(2, (int64_t)strlen(message_format("%d", package->count).text));
    for (int i = 0; i < package->count; i++) {
        const Test *test = &package->tests[i];
        const Message folder =
            is_sample(package, i) ? (Message){"data/sample"} : folder_of(package, test->group);
        const Message stem = message_format("%s/%0*d", folder.text, digits, i + 1);
        package_put(package, message_format("%s.in", stem.text), buffer_span(&test->input));
        package_put(package, message_format("%s.ans", stem.text), buffer_span(&test->output));
        package_print(package, message_format("%s.desc", stem.text), "%s\n", test->purpose);
        if (is_sample(package, i)) ARRAY_ADD(samples, *test);
    }
}

/* A subtask earns the least of its tests' scores, and those add up. */
static void put_scoring(Package *package) {
    int total = 0;
    for (Group group = BASICS; group < GROUPS; group++) {
        const int points = package->weights[group];
        total += points;
        package_print(package, message_format("%s/testdata.yaml", folder_of(package, group).text),
                      "on_reject: break\naccept_score: %d\nrange: 0 %d\ngrader_flags: min\n",
                      points, points);
    }
    package_print(package, (Message){"data/testdata.yaml"},
                  "on_reject: continue\nrange: 0 %d\ngrader_flags: sum ignore_sample\n", total);
    package_print(package, (Message){"data/sample/testdata.yaml"},
                  "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: sum\n");

    /* Kattis gives no partial score without that flag. DOMjudge does, and warns of it. */
    package_print(package, (Message){"data/secret/testdata.yaml"},
                  "on_reject: continue\nrange: 0 %d\ngrader_flags: sum%s\n", total,
                  package->format == FOR_KATTIS ? " accept_if_any_accepted" : "");
}

static void put_statements(Package *package, const Tests *samples) {
    const Statement statement = package_statement(package);
    Buffer latex = buffer_new(package->work);
    latex_write_statement(&statement, package_scoring(package), "example.png", &latex);
    package_put(package, (Message){"problem_statement/problem.en.tex"}, buffer_span(&latex));
    package_put_page(package, samples->each, samples->count);
}

/* An example's name says what verdict it gets. With subtasks, a wrong one is left out, since the
 * seed decides whether it passes any. So is a slow one for DOMjudge, which has no word for a
 * partial score. */
static const char *verdict_folder(const Package *package, Span name) {
    if (span_take(&name, "wrong") || span_take(&name, "Wrong"))
        return package->weights ? NULL : "wrong_answer";
    if (!span_take(&name, "slow")) return "accepted";
    if (!package->weights) return "time_limit_exceeded";
    return package->format == FOR_KATTIS ? "partially_accepted" : NULL;
}

static void put_built_in(Package *package, const BuiltIn *file) {
    const char *kind = package->puzzle.kind;
    Span name = span_of(file->path);
    if (span_take(&name, message_format("examples/%s/", kind).text) &&
        verdict_folder(package, name))
        package_put(package,
                    message_format("submissions/%s/%s", verdict_folder(package, name), name.at),
                    package_with_bounds(package, file->content));
    else if (span_is(name, message_format("packaging/problem/%s.py", kind).text))
        package_put(package, (Message){"input_validators/validate.py"},
                    package_with_bounds(package, file->content));
    else if (span_is(name, message_format("packaging/problem/%s.png", kind).text))
        package_put(package, (Message){"problem_statement/example.png"}, file->content);
}

int package_for_kattis(Package *package) {
    Tests samples = {.work = package->work};
    put_metadata(package);
    put_time_limit(package);
    put_tests(package, &samples);
    if (package->weights) put_scoring(package);
    put_statements(package, &samples);
    for (const BuiltIn *file = built_in_files; file->path; file++) put_built_in(package, file);
    return samples.count;
}
