#include "commands/options.h"

#include <getopt.h>
#include <stddef.h>
#include <stdlib.h>

#include "core/base/number.h"
#include "core/base/text.h"
#include "system/system.h"

typedef struct Option Option;
typedef void Reader(Work *work, const Option *option, void *field);

struct Option {
    const char *name;
    Reader *read;  /* from optarg; NULL for a flag, which sets a bool */
    size_t offset; /* of its field in Options */

    /* For a number. */
    const char *unit;
    double least, most;
};

static double read_number(Work *work, const Option *option, bool is_whole) {
    char *end;
    const double value = strtod(optarg, &end);
    if (end != optarg && !*end && value >= option->least && value <= option->most &&
        (!is_whole || value == (int)value))
        return value;
    work_fail(work, "--%s takes %s from %g to %g, not %s", option->name, option->unit,
              option->least, option->most, text_quote(span_of(optarg)).text);
    return option->least;
}

static void read_count(Work *work, const Option *option, void *count) {
    *(int *)count = (int)read_number(work, option, true);
}

static void read_seconds(Work *work, const Option *option, void *ms) {
    *(int64_t *)ms = (int64_t)(1000 * read_number(work, option, false) + 0.5);
}

static void read_mebibytes(Work *work, const Option *option, void *kb) {
    *(int64_t *)kb = 1024 * (int64_t)read_number(work, option, true);
}

/* To keep only the last of two would drop the first in silence. */
static void read_text(Work *work, const Option *option, void *field) {
    const char **text = field;
    if (*text) work_fail(work, "--%s is given twice", option->name);
    *text = optarg;
}

static void read_language(Work *work, const Option *option, void *field) {
    read_text(work, option, field);
    if (!span_is(span_of(optarg), "ko") && !span_is(span_of(optarg), "en"))
        work_fail(work, "--language takes en or ko, not %s", text_quote(span_of(optarg)).text);
}

static void read_weights(Work *work, const Option *option, void *field) {
    int *weights = field, total = 0;
    bool is_sound = true;
    Span rest = span_of(optarg);
    for (Group group = BASICS; group < GROUPS; group++) {
        const Span word = text_trim(work, text_take_piece(work, &rest, ","));
        const Number weight = number_as_printed(work, word);
        is_sound &= number_is_count(weight) && weight.value <= (int64_t)option->most;
        total += weights[group] = is_sound ? (int)weight.value : 0;
    }
    if (is_sound && !total) work_fail(work, "--weights are all 0");
    if (!is_sound || rest.size)
        work_fail(
            work,
            "--weights takes the whole points of basics, traps and speed, as in 30,40,30, not %s",
            text_quote(span_of(optarg)).text);
}

#define INTO(field) offsetof(Options, field)

static const Option known[] = {
    {"time-limit", read_seconds, INTO(limits.cpu_ms), "seconds", 0.01, 600},
    {"memory-limit", read_mebibytes, INTO(limits.memory_kb), "whole MiB", 16, 16384},
    {"jobs", read_count, INTO(jobs), "a whole number", 1, 64},
    {"max-size", read_count, INTO(most_side), "a whole number", 1, 1024},
    {"max-k", read_count, INTO(most_k), "a whole number", 1, 1024},
    {"weights", read_weights, INTO(weights), .most = 10000},
    {"assignment", read_text, INTO(assignment)},
    {"at", read_text, INTO(time)},
    {"db", read_text, INTO(database)},
    {"dismiss", read_text, INTO(keys)},
    {"format", read_text, INTO(format)},
    {"from", read_text, INTO(query)},
    {"into", read_text, INTO(table)},
    {"language", read_language, INTO(language)},
    {"map", read_text, INTO(map)},
    {"output", read_text, INTO(output)},
    {"save", read_text, INTO(save_folder)},
    {"seed", read_text, INTO(seed)},
    {"tests", read_text, INTO(tests)},
    {"dry-run", NULL, INTO(is_dry_run)},
    {"help", NULL, INTO(wants_help)},
    {"json", NULL, INTO(wants_json)},
    {"no-counterexamples", NULL, INTO(skips_counterexamples)},
    {"no-sandbox", NULL, INTO(is_unsandboxed)},
    {"publish", NULL, INTO(publishes)},
    {"pypy", NULL, INTO(uses_pypy)},
    {"replace", NULL, INTO(replaces)},
    {"reveal", NULL, INTO(reveals)},
    {"scale", NULL, INTO(scales)},
    {"show-output", NULL, INTO(shows_output)},
    {"version", NULL, INTO(wants_version)},
};

/* getopt returns this plus an option's index. It lies above the letters, which it returns too. */
enum { FIRST_CODE = 256 };

static void take_option(Work *work, const Option *option, const char *command, const char *allowed,
                        Options *options) {
    void *field = (char *)options + option->offset;
    if (!strstr(message_format(" %s help version ", allowed).text,
                message_format(" %s ", option->name).text))
        work_fail(work, "--%s is no option of %s; try 'gridpuzzle --help'", option->name, command);
    else if (option->read)
        option->read(work, option, field);
    else
        *(bool *)field = true;
}

bool options_read(Work *work, int argc, char **argv, const char *allowed, Options *options) {
    struct option for_getopt[COUNT_OF(known) + 1] = {0};
    for (int i = 0; i < COUNT_OF(known); i++)
        for_getopt[i] = (struct option){
            known[i].name, known[i].read ? required_argument : no_argument, NULL, FIRST_CODE + i};

    *options = (Options){.jobs = (int)smaller(count_cores(), 64)};
    for (int code;
         work_ok(work) && (code = getopt_long(argc, argv, ":h", for_getopt, NULL)) != -1;) {
        /* getopt stays on a word such as -xy until its last letter. */
        const Message letter = message_format("-%c", optopt);
        const bool is_letter = code == '?' && optopt > 0 && optopt < FIRST_CODE;
        const Quoted word = text_quote(span_of(is_letter ? letter.text : argv[optind - 1]));
        if (code == ':')
            work_fail(work, "%s needs a value", word.text);
        else if (code == '?')
            work_fail(work, "%s is no option; try 'gridpuzzle --help'", word.text);
        else if (code == 'h')
            options->wants_help = true;
        else
            take_option(work, &known[code - FIRST_CODE], argv[0], allowed, options);
    }

    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return work_ok(work);
}

Limits options_limits(const Options *options) {
    const Limits given = options->limits;
    return (Limits){given.cpu_ms ? given.cpu_ms : default_limits.cpu_ms,
                    given.memory_kb ? given.memory_kb : default_limits.memory_kb};
}

const int *options_weights(const Options *options) {
    const int *weights = options->weights;
    return weights[BASICS] || weights[TRAPS] || weights[SPEED] ? weights : NULL;
}

const Puzzle *options_puzzle(Work *work, const Options *options) {
    for (const Puzzle *const *puzzle = all_puzzles; *puzzle; puzzle++)
        if (!strcmp(options->operands[0], (*puzzle)->statement->number)) return *puzzle;
    return puzzle_named(work, span_of(options->operands[0]));
}

const Catalog *options_catalog(const Options *options) {
    const char *name = options->language ? options->language : user_language();
    return span_is((Span){name, strcspn(name, "_-.:@")}, "ko") ? korean : NULL;
}

bool options_field(Work *work, const char *operand, Span *name, Span *value) {
    *value = span_of(operand);
    *name = text_take_piece(work, value, "=");
    return (name->size && operand[name->size]) ||
           work_fail(work, "%s is not FIELD=VALUE; a value with spaces needs quotes",
                     text_quote(span_of(operand)).text);
}
