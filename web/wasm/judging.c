/* The page's functions on programs. The judge is the command's own. Its runner here only tells the
 * page what to run next, and is told how that went at the next call. */
#include "core/base/text.h"
#include "core/judge/judge.h"
#include "core/judge/story.h"
#include "core/verdict/cases.h"
#include "exchange.h"
#include "runner/built_in.h"
#include "runner/habits.h"
#include "runner/language.h"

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
    bool is_own_input;
    bool is_confirming; /* a failure on a test, by a second run */
    Exchange *exchange; /* the call at hand */
} current;

/* Sources -------------------------------------------------------------------------------------- */

static const Language *language_named(Exchange *exchange, const char *name) {
    const Language *language = language_of_file(name);
    if (!language) fail_for_language(&exchange->work);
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
    reply_string(exchange, "name", sources->files.each[0].name);
    reply_text(exchange, "source", sources->files.each[0].bytes);
    reply_text(exchange, "header", all_headers(&exchange->work));
    const Language *language = current.language;
    for (int i = 0; language->compile_c && i < COUNT_OF(language->standards); i++)
        reply_string(exchange, "standard", language->standards[i].word);
    for (int i = 0; i < sources->inputs.count; i++)
        reply_string(exchange, "inputFile", sources->inputs.each[i].name);
}

/* Runs ----------------------------------------------------------------------------------------- */

/* ending, status, microseconds, crash, stdout, stderr, the input file that it has read */
static void take_run(Exchange *exchange, Work *work, Run *run) {
    *run = (Run){.ending = (Ending)take_number(exchange)};
    run->status = (int)take_number(exchange);
    run->cpu_us = take_number(exchange);
    run->crash = phrase_of_words(text_shown(take_text(exchange)).text);
    run->output = text_copy(work, take_text(exchange));
    run->first_errors = run->last_errors = text_copy(work, take_text(exchange));
    run->file_read = message_format("%s", take_string(exchange));
}

static bool give_run(Work *work, void *given, Span input, Limits limits, Run *run) {
    (void)work, (void)input, (void)limits;
    *run = *(const Run *)given;
    return true;
}

static bool ask_for_run(Exchange *exchange, Span input, Limits limits) {
    reply_text(exchange, "pending", input);
    reply_number(exchange, "limitMs", limits.cpu_ms);
    reply_number(exchange, "limitKb", limits.memory_kb);
    reply_number(exchange, "isConfirming", current.is_confirming);
    return false;
}

/* A busy machine, or what an earlier run has left in the interpreter, can fail a right program. So
 * a test counts as failed only if a second run fails it too. */
static bool run_in_page(Work *work, void *program, Span input, Limits limits, Run *run) {
    (void)program;
    Exchange *exchange = current.exchange;
    if (!exchange->request.size) return ask_for_run(exchange, input, limits);

    take_run(exchange, work, run);
    name_ending(current.language, limits, run);
    if (current.sources.has_void_main && run->ending == ENDED_BY_ITSELF) run->status = 0;

    Trial trial;
    current.is_confirming =
        current.judge.stage == JUDGE_TESTING && !current.is_confirming &&
        trial_run(work, &(Runner){give_run, run}, current.exercise.puzzle, input, limits, &trial) &&
        trial.verdict != PROGRAM_CORRECT;
    return current.is_confirming ? ask_for_run(exchange, input, limits) : work_ok(work);
}

/* Judging -------------------------------------------------------------------------------------- */

static bool make_exercise(Work *work, const Puzzle *puzzle, const Span *own_input) {
    Tests tests = {.work = work};
    if (own_input &&
        tests_from_input(&tests, puzzle, in_words(work, "your input"), text_copy(work, *own_input)))
        current.exercise = (Exercise){puzzle, tests.each, tests.count};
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
    work->catalog = exchange->work.catalog;
    current.is_confirming = false;

    const Puzzle *puzzle = take_puzzle(exchange);
    const char *name = take_string(exchange);
    const Language *language = current.language = language_named(exchange, name);
    const Span source = text_copy(work, take_text(exchange));
    const Way way = {.files = take_number(exchange) ? INPUT_AS_FILE : STREAMS_ALONE};
    const bool has_input = current.is_own_input = exchange->request.size > 0;
    const Span input = take_text(exchange);
    if (!puzzle || !language) return;

    const Candidate candidate = {language, {PLAIN_FILE, name, source}};
    if (sources_prepare(work, &candidate, way, &current.sources) &&
        make_exercise(work, puzzle, has_input ? &input : NULL)) {
        Runner runner = {run_in_page, .limits = limits_scaled(language->terms, default_limits),
                         .usual_run_ms = language->usual_run_ms,
                         .sources = sources_listing(&current.sources)};
        runner.limits.cpu_ms *= TIME_FACTOR;
        judge_begin(&current.judge, work, &current.exercise, runner, !has_input);
        ARRAY_ADD_ALL(&current.judge.result.notes, current.sources.notes.each,
                      current.sources.notes.count);
        reply_sources(exchange);
    }
    work_pass_failure(work, &exchange->work);
}

static void reply_picture(Exchange *exchange, const char *key, const Scene *scene) {
    Buffer svg = buffer_new(&exchange->work);
    if (scene) scene_draw_svg(scene, &svg);
    reply_text(exchange, key, buffer_span(&svg));
}

static void reply_passage(const Story *story, const Passage *passage) {
    Exchange *exchange = story->context;
    Buffer grid = buffer_new(&exchange->work);
    if (passage->problem) grid_write(&passage->problem->grid, &grid);
    reply_number(exchange, "telling", passage->kind);
    if (passage->scene)
        reply_picture(exchange, "text", passage->scene);
    else
        reply_text(exchange, "text", passage->text);
    reply_picture(exchange, "before", passage->before);
    reply_text(exchange, "grid", buffer_span(&grid));
    reply_number(exchange, "k", passage->problem ? passage->problem->k : 0);
}

/* Of the program that was judged last, once its judging is over. */
static void tell_story(Exchange *exchange) {
    Work *work = &exchange->work;
    const Result *result = &current.judge.result;
    const Finding *finding = &result->finding;
    const bool fails = result->verdict != PROGRAM_CORRECT;
    reply_string(exchange, "verdict", program_verdict_name(result->verdict));
    reply_string(exchange, "hint", result_hint(work, &current.exercise, result).text);
    reply_string(exchange, "family", family_name(finding->family));
    reply_string(exchange, "mistake", finding->mistake ? finding->mistake->name : NULL);
    reply_number(exchange, "passed", result->passed);
    reply_number(exchange, "tests", current.exercise.count);

    Result told = *result;
    told.transcript.last_words.size = 0; /* all of its stderr is shown */
    story_tell(&(Story){work, current.exercise.puzzle, in_words(work, "your program"), &told,
                        .shows_output = fails || current.is_own_input, .has_hint = true,
                        reply_passage, exchange});

    Cases cases;
    Buffer output = buffer_new(work);
    if (fails && current.is_own_input &&
        cases_begin(work, current.exercise.puzzle, buffer_span(&result->transcript.input), &cases))
        cases_write_output(&cases, &output);
    reply_text(exchange, "rightOutput", buffer_span(&output));
}

/* The run that was pending, if one was. The reply has `pending` until it is over. */
static void go_on_judging(Exchange *exchange) {
    Judge *judge = &current.judge;
    current.exchange = exchange;
    judge_continue(judge);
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
        reply_string(exchange, "title",
                     test_in_words(&exchange->work, (int)(test - suite.tests) + 1,
                                   in_words(&exchange->work, test->purpose))
                         .text);
        reply_text(exchange, "output", buffer_span(&test->output));
        reply_text(exchange, "input", buffer_span(&test->input));
    }
}

/* kind, an input, what was printed for it */
static void check_output(Exchange *exchange) {
    const Puzzle *puzzle = take_puzzle(exchange);
    const Span input = take_text(exchange);
    Run run = {.output = take_text(exchange)};
    Trial trial;
    if (!puzzle || !trial_run(&exchange->work, &(Runner){give_run, &run}, puzzle, input,
                              default_limits, &trial))
        return;
    reply_string(exchange, "verdict", program_verdict_name(trial.verdict));
    reply_string(exchange, "hint", reason_in_words(&exchange->work, &trial.reason).text);
}

const Function judging_functions[] = {
    {"examples", list_examples},
    {"read_source", read_source},
    {"begin_judging", begin_judging},
    {"go_on_judging", go_on_judging},
    {"story", tell_story},
    {"tests", list_tests},
    {"check_output", check_output},
    {NULL},
};
