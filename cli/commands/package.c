/* gridpuzzle package KIND PATH: a folder or a zip for Kattis, DOMjudge or Gradescope. */
#include "package/package.h"

#include <errno.h>
#include <inttypes.h>
#include <sqlite3.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/own_tests.h"
#include "core/base/text.h"
#include "core/generate/suite.h"
#include "core/verdict/cases.h"
#include "system/disk.h"
#include "system/system.h"

static bool is_zip(const char *path) { return has_extension(path, "zip"); }

static bool read_format(Package *package, const Options *options) {
    static const char *const names[FORMATS] = {"kattis", "domjudge", "gradescope"};
    const Span name = span_of(options->format ? options->format : names[FOR_KATTIS]);
    while (package->format < FORMATS && !span_is(name, names[package->format])) package->format++;
    return package->format < FORMATS ||
           work_fail(package->work, "the format %s is not one of 'kattis' 'domjudge' 'gradescope'",
                     text_quote(name).text);
}

static bool check_name(const Package *package, const char *path) {
    Work *work = package->work;
    if (package->format == FOR_GRADESCOPE)
        return is_zip(path) ||
               work_fail(work, "Gradescope takes a zip, so give a name that ends in .zip");

    const char *existing = real_path(work, path); /* which gives "." its name */
    Span name = span_of(existing ? existing : path);
    while (name.size && span_end(name)[-1] == '/') name.size--;
    name = span_after_last(name, '/');
    if (is_zip(path)) name.size -= strlen(".zip");
    return (name.size && strspn(name.at, "abcdefghijklmnopqrstuvwxyz0123456789") >= name.size) ||
           work_fail(work, "a package's name may hold only a-z and 0-9, so %s will not do",
                     text_quote(name).text);
}

static bool check_unused(Work *work, const char *path) {
    const Message name = text_shown(span_of(path));
    if (is_zip(path))
        return path_kind(path) == NO_ENTRY ||
               work_fail(work, "%s is there already; give a new name", name.text);

    Entries entries = {.work = work};
    if (!folder_read(&entries, path))
        return errno == ENOENT || fail_on_path(work, "write in", path);
    return !entries.count || work_fail(work, "%s is not empty; give a new folder", name.text);
}

static void add_own_tests(Package *package, const char *path, Tests *tests) {
    Exercise own = {&package->puzzle};
    if (!own_tests_read(package->work, path, REFUSE_BREACH, &own)) return;
    int counts[GROUPS] = {0};
    for (int i = 0; i < own.count; i++) {
        Test test = own.tests[i];
        counts[test.group]++;
        Cases cases;
        test.output = buffer_new(package->work);
        if (cases_begin(package->work, own.puzzle, buffer_span(&test.input), &cases) &&
            cases_write_output(&cases, &test.output))
            ARRAY_ADD(tests, test);
    }
    printf("Of your own tests, %d go in basics, %d in traps and %d in speed.\n", counts[BASICS],
           counts[TRAPS], counts[SPEED]);
}

static bool make_tests(Package *package, const Options *options) {
    Suite suite;
    if (!suite_make(package->work, package->original, package->seed, &suite) ||
        !suite_reach_bounds(&suite, &package->puzzle))
        return false;

    Tests tests = {.work = package->work};
    ARRAY_ADD_ALL(&tests, suite.tests, suite.count);
    if (options->tests) add_own_tests(package, options->tests, &tests);
    package->tests = tests.each;
    package->count = tests.count;
    return work_ok(package->work) &&
           (package->count <= MOST_OWN_TESTS ||
            work_fail(package->work,
                      "with the suite there are more than %d tests, which is the limit",
                      MOST_OWN_TESTS));
}

static bool write_files(const Package *package, const char *path) {
    Work *work = package->work;

    if (!is_zip(path)) {
        FOR_EACH (const PackageFile, file, &package->files)
            folder_write(work, path, span_of(file->name), file->content);
        return work_ok(work);
    }

    Span zip;
    return archive_make(&package->files, &zip) && file_write(work, path, zip);
}

/* An empty seed is mostly a shell variable that was not set. */
static bool lacks_seed(const Options *options) { return !options->seed || !*options->seed; }

static Span draw_seed(Work *work) {
    uint64_t secret;
    sqlite3_randomness(sizeof secret, &secret);
    return text_copy(work, span_of(message_format("%016" PRIx64, secret).text));
}

static void tell_of_seed(const Options *options, Span seed) {
    if (lacks_seed(options))
        printf("The tests are secret. To write the same ones again, give --seed %s\n", seed.at);
    else if (span_is(seed, DEFAULT_SEED))
        puts("Anyone who has gridpuzzle has the tests of this seed.");
}

static void warn_of_time(const Package *package) {
    if (package->needed_ms)
        printf("The time limit is %g s. At these bounds, the example in Python may need a limit of "
               "%g s.\n",
               (double)package->limits.cpu_ms / 1000, (double)package->needed_ms / 1000);
}

static bool write_for_kattis(Package *package, const char *path) {
    const int samples = package_for_kattis(package);
    if (!write_files(package, path)) return false;
    printf("Wrote %s in %s, with %d sample%s and %d secret tests\n",
           package->puzzle.statement->title, text_shown(span_of(path)).text, samples,
           plural(samples), package->count - samples);
    warn_of_time(package);
    if (package->weights)
        puts(package->format == FOR_KATTIS
                 ? "These weights are for Kattis. For DOMjudge, give --format domjudge."
                 : "Weights need DOMjudge 10, and a contest whose scoreboard goes by score. Up to "
                   "9.0 it ignores them.");
    return true;
}

static bool write_for_gradescope(Package *package, const char *path) {
    package_for_gradescope(package);
    if (!write_files(package, path)) return false;
    const int *weights = package->weights;
    printf("Wrote an autograder for %s in %s, with %d tests. Give it %d points in Gradescope.\n"
           "The statement for your students is problem.html, in the zip.\n",
           package->puzzle.statement->title, text_shown(span_of(path)).text, package->count,
           weights[BASICS] + weights[TRAPS] + weights[SPEED]);
    warn_of_time(package);
    return true;
}

int package_command(Call *call, const Options *options) {
    Work *work = &call->work;
    const char *path = path_from_user(work, options->operands[1]);
    Package package = {
        work,
        options_puzzle(work, options),
        .seed = lacks_seed(options) ? draw_seed(work) : span_of(options->seed),
        .limits = options->limits,
        .weights = options_weights(options),
        .files.work = work,
    };
    if (!package.original || !read_format(&package, options) || !check_name(&package, path) ||
        !check_unused(work, path) ||
        !bounds_raise(work, package.original, options->most_side, options->most_k,
                      &package.puzzle) ||
        !make_tests(&package, options))
        return EXIT_TROUBLE;

    const bool is_written = package.format == FOR_GRADESCOPE ? write_for_gradescope(&package, path)
                                                             : write_for_kattis(&package, path);
    if (is_written) tell_of_seed(options, package.seed);
    return is_written ? 0 : EXIT_TROUBLE;
}
