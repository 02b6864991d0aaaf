/* An autograder. It carries the source of cli/autograder, and builds that in Gradescope's own
 * container, so it does not matter on which system the zip is written. It has the tests, and not
 * their seed. */
#include "package/package.h"
#include "runner/built_in.h"

static const unsigned char source_archive[] = {
#include "autograder_source.inc"
};

static void put_script(Package *package, const char *name) {
    const PackageFile file = {name,
                              built_in_content(message_format("cli/autograder/%s", name).text),
                              .is_executable = true};
    buffer_add(&package->files, &file, sizeof file);
}

/* Raised bounds need more than the usual limits. These figures suit the sample in Python. */
static Limits limits_of(const Package *package) {
    enum { STATES_A_SECOND = 200000, STATES_A_MIB = 8000 };
    const int64_t states = package_most_states(package);
    Limits limits = package->limits;
    if (!limits.cpu_ms)
        limits.cpu_ms = larger(default_limits.cpu_ms, states / STATES_A_SECOND * 1000);
    if (!limits.memory_kb)
        limits.memory_kb = larger(default_limits.memory_kb, states / STATES_A_MIB * 1024);
    return limits;
}

void package_for_gradescope(Package *package) {
    static const int usual_weights[GROUPS] = {30, 40, 30};
    if (!package->weights) package->weights = usual_weights;
    const int *weights = package->weights;
    const Limits limits = limits_of(package);

    put_script(package, "setup.sh");
    put_script(package, "run_autograder");
    package_put(package, (Message){"autograder.tar.gz"},
                (Span){(const char *)source_archive, sizeof source_archive});
    package_print(package, (Message){"settings"},
                  "%s --weights %d,%d,%d --time-limit %g --memory-limit %d\n", package->puzzle.kind,
                  weights[BASICS], weights[TRAPS], weights[SPEED], (double)limits.cpu_ms / 1000,
                  (int)(limits.memory_kb / 1024));

    for (int i = 0; i < package->count; i++) {
        const Test *test = &package->tests[i];
        const Message stem = message_format("tests/%02d-%s", i + 1, group_name(test->group));
        package_put(package, message_format("%s.in", stem.text), buffer_span(&test->input));
        package_print(package, message_format("%s.desc", stem.text), "%s\n", test->purpose);
    }
}
