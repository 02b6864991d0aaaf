#include "commands/options.h"

#include <getopt.h>

#include "core/base/number.h"
#include "core/base/text.h"
#include "runner/batch.h"
#include "system/machine.h"

/* They lie above the letters, which getopt returns too. */
enum {
    TIME_LIMIT = 256,
    MEMORY_LIMIT,
    SEED,
    JOBS,
    JSON,
    NO_COUNTEREXAMPLES,
    NO_SANDBOX,
    PYPY,
    TESTS,
    SHOW_OUTPUT,
    SAVE,
    DATABASE,
    FROM,
    INTO,
    AT,
    MAP,
    DRY_RUN,
    ASSIGNMENT,
    REVEAL,
    PUBLISH,
    DISMISS,
    OUTPUT,
    FORMAT,
    WEIGHTS,
    MAX_SIZE,
    MAX_K,
    SHOW_VERSION,
};

static const struct option known[] = {
    {"time-limit", required_argument, NULL, TIME_LIMIT},
    {"memory-limit", required_argument, NULL, MEMORY_LIMIT},
    {"seed", required_argument, NULL, SEED},
    {"jobs", required_argument, NULL, JOBS},
    {"json", no_argument, NULL, JSON},
    {"no-counterexamples", no_argument, NULL, NO_COUNTEREXAMPLES},
    {"no-sandbox", no_argument, NULL, NO_SANDBOX},
    {"pypy", no_argument, NULL, PYPY},
    {"tests", required_argument, NULL, TESTS},
    {"show-output", no_argument, NULL, SHOW_OUTPUT},
    {"save", required_argument, NULL, SAVE},
    {"db", required_argument, NULL, DATABASE},
    {"from", required_argument, NULL, FROM},
    {"into", required_argument, NULL, INTO},
    {"at", required_argument, NULL, AT},
    {"map", required_argument, NULL, MAP},
    {"dry-run", no_argument, NULL, DRY_RUN},
    {"assignment", required_argument, NULL, ASSIGNMENT},
    {"reveal", no_argument, NULL, REVEAL},
    {"publish", no_argument, NULL, PUBLISH},
    {"dismiss", required_argument, NULL, DISMISS},
    {"output", required_argument, NULL, OUTPUT},
    {"format", required_argument, NULL, FORMAT},
    {"weights", required_argument, NULL, WEIGHTS},
    {"max-size", required_argument, NULL, MAX_SIZE},
    {"max-k", required_argument, NULL, MAX_K},
    {"version", no_argument, NULL, SHOW_VERSION},
    {"help", no_argument, NULL, 'h'},
    {0},
};

/* Reads the option's value. `need` says what it must be, with its range. */
static double read_number(Work *work, const char *need, double least, double most, bool is_whole) {
    char *end;
    const double value = strtod(optarg, &end);
    if (end != optarg && !*end && value >= least && value <= most &&
        (!is_whole || value == (int)value))
        return value;
    work_fail(work, "%s from %g to %g, not %s", need, least, most,
              text_quote(span_of(optarg)).text);
    return least;
}

static void read_weights(Work *work, Options *options) {
    enum { HEAVIEST = 10000 };
    Span rest = span_of(optarg);
    int total = 0;
    options->has_weights = true;
    for (Group group = BASICS; group < GROUPS; group++) {
        const Span word = text_trim(work, text_take_piece(work, &rest, ","));
        const Number weight = number_as_printed(work, word);
        options->has_weights &= number_is_count(weight) && weight.value <= HEAVIEST;
        total += options->weights[group] = options->has_weights ? (int)weight.value : 0;
    }
    if (options->has_weights && !total) work_fail(work, "--weights are all 0");
    if (!options->has_weights || rest.size)
        work_fail(
            work,
            "--weights takes the whole points of basics, traps and speed, as in 30,40,30, not %s",
            text_quote(span_of(optarg)).text);
}

static void take_option(Work *work, int option, Options *options) {
    switch (option) {
    case TIME_LIMIT:
        options->has_time_limit = true;
        options->limits.cpu_ms =
            (int64_t)(1000 * read_number(work, "--time-limit takes seconds", 0.01, 600, false) +
                      0.5);
        break;
    case MEMORY_LIMIT:
        options->has_memory_limit = true;
        options->limits.memory_kb =
            1024 * (int64_t)read_number(work, "--memory-limit takes whole MiB", 16, 16384, true);
        break;
    case JOBS:
        options->jobs = (int)read_number(work, "--jobs takes a whole number", 1, 64, true);
        break;
    case MAX_SIZE:
        options->most_side =
            (int)read_number(work, "--max-size takes a whole number", 1, 1024, true);
        break;
    case MAX_K:
        options->most_k = (int)read_number(work, "--max-k takes a whole number", 1, 1024, true);
        break;
    case WEIGHTS: read_weights(work, options); break;
    case FORMAT: options->format = optarg; break;
    case SEED: options->seed = optarg; break;
    case TESTS:
        if (options->tests) work_fail(work, "--tests is given twice; put them in one folder");
        options->tests = optarg;
        break;
    case SHOW_OUTPUT: options->shows_output = true; break;
    case SAVE: options->save_folder = optarg; break;
    case DATABASE: options->database = optarg; break;
    case FROM: options->query = optarg; break;
    case INTO: options->table = optarg; break;
    case AT: options->time = optarg; break;
    case MAP: options->map = optarg; break;
    case DRY_RUN: options->is_dry_run = true; break;
    case ASSIGNMENT: options->assignment = optarg; break;
    case REVEAL: options->reveals = true; break;
    case PUBLISH: options->publishes = true; break;
    case DISMISS: options->keys = optarg; break;
    case OUTPUT: options->output = optarg; break;
    case JSON: options->wants_json = true; break;
    case NO_COUNTEREXAMPLES: options->finds_counterexamples = false; break;
    case NO_SANDBOX: options->is_unsandboxed = true; break;
    case PYPY: options->uses_pypy = true; break;
    case SHOW_VERSION: options->wants_version = true; break;
    default: options->wants_help = true;
    }
}

static bool is_among(const char *name, const char *names) {
    return strstr(message_format(" %s help version ", names).text,
                  message_format(" %s ", name).text);
}

bool options_read(Work *work, int argc, char **argv, const char *allowed, Options *options) {
    *options = (Options){.limits = default_limits,
                         .seed = DEFAULT_SEED,
                         .jobs = (int)smaller(count_cores(), 64),
                         .finds_counterexamples = true};
    for (int option, index = 0;
         work_ok(work) && (option = getopt_long(argc, argv, ":h", known, &index)) != -1;) {
        /* getopt stays on a word such as -xy until its last letter. */
        const Message letter = message_format("-%c", optopt);
        const bool is_letter = option == '?' && optopt > 0 && optopt < TIME_LIMIT;
        const Quoted word = text_quote(span_of(is_letter ? letter.text : argv[optind - 1]));
        if (option == ':')
            work_fail(work, "%s needs a value", word.text);
        else if (option == '?')
            work_fail(work, "%s is no option; try 'gridpuzzle --help'", word.text);
        else if (option != 'h' && !is_among(known[index].name, allowed))
            work_fail(work, "--%s is no option of %s; try 'gridpuzzle --help'", known[index].name,
                      argv[0]);
        else
            take_option(work, option, options);
    }

    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return work_ok(work);
}
