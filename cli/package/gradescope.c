/* An autograder. It carries the source of cli/autograder, and builds that in Gradescope's own
 * container, so it does not matter on which system the zip is written. It has the tests, and not
 * their seed. */
#include "core/verdict/cases.h"
#include "package/package.h"
#include "runner/built_in.h"

static const unsigned char source_archive[] = {
#include "autograder_source.inc"
};

static void put_script(Package *package, const char *name) {
    const PackageFile file = {name,
                              built_in_content(message_format("cli/autograder/%s", name).text),
                              .is_executable = true};
    ARRAY_ADD(&package->files, file);
}

/* Raised bounds need more than the usual limits. These figures suit the sample in Python. */
static void fit_limits(Package *package) {
    enum { STATES_A_SECOND = 200000, STATES_A_MIB = 8000 };
    package_fit_time(package, default_limits.cpu_ms, STATES_A_SECOND);
    if (!package->limits.memory_kb)
        package->limits.memory_kb =
            larger(default_limits.memory_kb, package_most_states(package) / STATES_A_MIB * 1024);
}

void package_for_gradescope(Package *package) {
    static const int usual_weights[GROUPS] = {30, 40, 30};
    if (!package->weights) package->weights = usual_weights;
    const int *weights = package->weights;
    fit_limits(package);
    const Limits limits = package->limits;

    /* Every test earns points here, so none may serve as a sample. */
    Test example = {.input = buffer_new(package->work), .output = buffer_new(package->work)};
    if (cases_write_example(&package->puzzle, &example.input, &example.output))
        package_put_page(package, &example, 1);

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
        const Message stem = message_format("tests/%03d-%s", i + 1, group_name(test->group));
        package_put(package, message_format("%s.in", stem.text), buffer_span(&test->input));
        package_print(package, message_format("%s.desc", stem.text), "%s\n", test->purpose);
    }
}
