/* The page's functions on programs. The judge is the command's own. Its runner here only tells the
 * page what to run next, and is told how that went at the next call. */
#include "core/base/text.h"
#include "core/judge/judge.h"
#include "exchange.h"
#include "runner/all_headers.h"
#include "runner/built_in.h"
#include "runner/habits.h"

/* WebAssembly is slower than a machine's own code, and the page can time only by the clock. */
enum { TIME_FACTOR = 2 };

/* The program that is being judged. */
static struct {
    Work work;
    const Language *language;
    Sources sources;
    Suite suite;
    Exercise exercise;
    Judge judge;
    Exchange *exchange; /* the call at hand */
} current;

/* Sources -------------------------------------------------------------------------------------- */

static const Language *language_named(Exchange *exchange, const char *name) {
    const Language *language = language_of_file(name);
    if (!language)
        work_fail(&exchange->work,
                  "its name tells no language; it must end in .c, .cpp, .java, .py or .js");
    return language;
}

static void list_examples(Exchange *exchange) {
    for (const BuiltIn *file = built_in_files; file->path; file++) {
        if (!span_starts(span_of(file->path), "examples/")) continue;
        reply_string(exchange, "path", file->path);
        reply_text(exchange, "source", file->content);
    }
}

/* a file's name, its bytes */
static void read_source(Exchange *exchange) {
    Work *work = &exchange->work;
    const Language *language = language_named(exchange, take_string(exchange));
    Span source = take_text(exchange);
    if (!language || (language->unwrap && !language->unwrap(work, &source)) ||
        !source_decode(work, language, &source))
        return;
    reply_string(exchange, "name", language->source_name);
    reply_text(exchange, "source", source);
}

static void reply_sources(Exchange *exchange) {
    const Sources *sources = &current.sources;
    reply_string(exchange, "name", sources_file(sources, 0)->name);
    reply_text(exchange, "source", sources_file(sources, 0)->bytes);
    reply_text(exchange, "header", all_headers(&exchange->work));
    const Language *language = current.language;
    for (int i = 0; language->compile_c && i < COUNT_OF(language->standards); i++)
        reply_string(exchange, "standard", language->standards[i].word);
    for (size_t i = 0; i < files_count(&sources->inputs); i++)
        reply_string(exchange, "inputFile", files_at(&sources->inputs, i)->name);
}

/* Runs ----------------------------------------------------------------------------------------- */

/* ending, status, microseconds, crash, stdout, stderr, the input file that it has read */
static void take_run(Exchange *exchange, Work *work, Run *run) {
    *run = (Run){.ending = (Ending)take_number(exchange)};
    run->status = (int)take_number(exchange);
    run->cpu_us = take_number(exchange);
    run->crash = text_shown(take_text(exchange));
    run->output = text_copy(work, take_text(exchange));
    run->first_errors = run->last_errors = text_copy(work, take_text(exchange));
    run->file_read = message_format("%s", take_string(exchange));
}

static bool run_in_page(Work *work, void *program, Span input, Limits limits, Run *run) {
    (void)program;
    Exchange *exchange = current.exchange;
    if (!exchange->request.size) {
        reply_text(exchange, "pending", input);
        reply_number(exchange, "limitMs", limits.cpu_ms);
        reply_number(exchange, "limitKb", limits.memory_kb);
        return false;
    }

    take_run(exchange, work, run);
    name_ending(current.language, limits, run);
    if (current.sources.has_void_main && run->ending == ENDED_BY_ITSELF) run->status = 0;
    return work_ok(work);
}

/* Judging -------------------------------------------------------------------------------------- */

static bool make_exercise(Work *work, const Puzzle *puzzle, const Span *own_input) {
    Buffer tests = buffer_new(work);
    if (own_input && tests_from_input(&tests, puzzle, "your input", text_copy(work, *own_input)))
        current.exercise = (Exercise){puzzle, tests.data, (int)(tests.size / sizeof(Test))};
    if (!own_input && suite_make(work, puzzle, span_of(DEFAULT_SEED), &current.suite))
        current.exercise = (Exercise){puzzle, current.suite.tests, current.suite.count};
    return work_ok(work);
}

/* kind, a file's name, its source, whether it gets the input as a file, and perhaps an input to run
 * in the suite's place */
static void begin_judging(Exchange *exchange) {
    Work *work = &current.work;
    if (work->host) work_end(work);
    work_begin(work, exchange->work.host);

    const Puzzle *puzzle = take_puzzle(exchange);
    const char *name = take_string(exchange);
    const Language *language = current.language = language_named(exchange, name);
    const Span source = text_copy(work, take_text(exchange));
    const Way way = {.files = take_number(exchange) ? INPUT_AS_FILE : STREAMS_ALONE};
    const bool has_input = exchange->request.size > 0;
    const Span input = take_text(exchange);
    if (!puzzle || !language) return;

    const Candidate candidate = {language, {PLAIN_FILE, name, source}};
    if (sources_prepare(work, &candidate, way, &current.sources) &&
        make_exercise(work, puzzle, has_input ? &input : NULL)) {
        Runner runner = {run_in_page, .limits = limits_scaled(language->scale, default_limits),
                         .usual_run_ms = language->usual_run_ms,
                         .table_depth = sources_table_depth(language, &current.sources)};
        runner.limits.cpu_ms *= TIME_FACTOR;
        judge_begin(&current.judge, work, &current.exercise, runner, !has_input);
        reply_sources(exchange);
    }
    work_pass_failure(work, &exchange->work);
}

static void reply_counterexample(Exchange *exchange, const Counterexample *found) {
    reply_text(exchange, "counterexample", buffer_span(&found->input));
    reply_number(exchange, "cases", found->cases);
    reply_number(exchange, "caseNumber", found->case_number);
    reply_number(exchange, "passesAlone", found->passes_alone);
    reply_number(exchange, "expected", found->expected);
    reply_string(exchange, "printed", text_shown(buffer_span(&found->printed)).text);
}

static void reply_result(Exchange *exchange, const Result *result) {
    reply_string(exchange, "verdict", program_verdict_name(result->verdict));
    reply_string(exchange, "hint", result->hint.text);
    reply_text(exchange, "notes", buffer_span(&current.sources.notes));
    reply_text(exchange, "notes", buffer_span(&result->notes));
    reply_text(exchange, "stdin", buffer_span(&result->transcript.input));
    reply_text(exchange, "stdout", buffer_span(&result->transcript.output));
    reply_text(exchange, "stderr", buffer_span(&result->transcript.errors));
    reply_counterexample(exchange, &result->counterexample);

    const Cause *cause = &result->cause;
    reply_string(exchange, "mistake", cause->mistake ? cause->mistake->name : NULL);
    reply_string(exchange, "cause", cause_lead(cause));
    reply_string(exchange, "cause", cause->on_counterexample.text);
    reply_string(exchange, "cause", cause->evidence.text);
}

/* The run that was pending, if one was. The reply has either `pending` or `verdict`. */
static void go_on_judging(Exchange *exchange) {
    Judge *judge = &current.judge;
    current.exchange = exchange;
    if (judge_continue(judge)) reply_result(exchange, &judge->result);
    reply_number(exchange, "isTesting", judge->stage == JUDGE_TESTING);
    reply_number(exchange, "basics", count_basics(&current.exercise));
    reply_number(exchange, "passed", judge->result.passed);
    reply_number(exchange, "tests", current.exercise.count);
    work_pass_failure(&current.work, &exchange->work);
}

/* For a program that cannot run here ----------------------------------------------------------- */

/* kind */
static void list_tests(Exchange *exchange) {
    const Puzzle *puzzle = take_puzzle(exchange);
    Suite suite;
    if (!puzzle || !suite_make(&exchange->work, puzzle, span_of(DEFAULT_SEED), &suite)) return;
    for (const Test *test = suite.tests; test < suite.tests + suite.count; test++) {
        reply_string(exchange, "purpose", test->purpose);
        reply_text(exchange, "input", buffer_span(&test->input));
    }
}

static bool give_output(Work *work, void *output, Span input, Limits limits, Run *run) {
    (void)work, (void)input, (void)limits;
    *run = (Run){.output = *(const Span *)output};
    return true;
}

/* kind, an input, what was printed for it */
static void check_output(Exchange *exchange) {
    const Puzzle *puzzle = take_puzzle(exchange);
    const Span input = take_text(exchange);
    Span output = take_text(exchange);
    Trial trial;
    if (!puzzle || !trial_run(&exchange->work, &(Runner){give_output, &output}, puzzle, input,
                              default_limits, &trial))
        return;
    reply_string(exchange, "verdict", program_verdict_name(trial.verdict));
    reply_string(exchange, "hint", trial.reason.text);
}

const Function judging_functions[] = {
    {"examples", list_examples},
    {"read_source", read_source},
    {"begin_judging", begin_judging},
    {"go_on_judging", go_on_judging},
    {"tests", list_tests},
    {"check_output", check_output},
    {NULL},
};
