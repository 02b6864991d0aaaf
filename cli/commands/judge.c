/* gridpuzzle judge KIND PATH..., or with --db and --from in the place of the paths. */
#include "commands/judge.h"

#include <stdio.h>

#include "commands/commands.h"
#include "commands/own_tests.h"
#include "core/base/text.h"
#include "course/backlog.h"
#include "runner/job.h"
#include "sources/sources.h"
#include "system/system.h"

/* What is to be printed of one program. */
typedef struct {
    bool is_ready;
    Buffer line, story, json;
} Item;

typedef struct {
    Work *work;
    Work *screen; /* for what is printed, which is translated even where the results are not */
    const Options *options;
    OwnTable *verdicts; /* or NULL */

    const Entrant *entrants;
    Item *items;
    int count;
    int printed; /* items; they go out in order, as soon as they can */
    int judged;  /* those that have a result */

    Style style;
    int status;
} Judging;

static void show_progress(void *context, int programs_done, int tests_run) {
    const Judging *judging = context;
    progress_show_judging(judging->screen, programs_done, judging->count, tests_run);
}

static Parameter id_of(Work *work, const Entrant *entrant) {
    if (!entrant->id) return (Parameter){0};
    return sqlite3_value_type(entrant->id) == SQLITE_INTEGER
               ? integer_parameter(":id", sqlite3_value_int64(entrant->id))
               : shown_parameter(work, ":id", span_of(entrant->label));
}

static void save(const Judging *judging, int index, const Result *result) {
    const char *folder = judging->options->save_folder;
    const Message name = save_input(judging->work, folder, &judging->entrants[index],
                                    buffer_span(&result->transcript.input));
    buffer_printf(&judging->items[index].story, "\n%s\n",
                  say(judging->screen,
                      "The input is saved in %s as %s.in, and its answer as %s.ans.",
                      text_shown(span_of(folder)).text, name.text, name.text)
                      .text);
}

static void print_lines(Judging *judging) {
    progress_erase();
    for (; judging->printed < judging->count && judging->items[judging->printed].is_ready;
         judging->printed++)
        print_text(buffer_span(&judging->items[judging->printed].line));
    fflush(stdout);
}

/* A row has one verdict, so it cannot have two programs. */
static Result unless_rival(const Judging *judging, int index, const Result *result) {
    if (!result->rival) return *result;
    return result_new(judging->work, PROGRAM_JUDGE_ERROR,
                      phrase("both %s and %s are programs, and a row has one verdict",
                             text_quote(span_of(judging->entrants[index].submission.path)).text,
                             text_quote(span_of(result->rival)).text));
}

static void take_verdict(void *context, int index, const Result *given) {
    Judging *judging = context;
    const Entrant *entrant = &judging->entrants[index];
    const Result result = unless_rival(judging, index, given);
    Item *item = &judging->items[index];
    if (!item->is_ready)
        result_write_line(&(Judged){entrant->label, &entrant->submission, &result}, judging->style,
                          &item->line);
    item->is_ready = true;
    if (!judging->options->wants_json) print_lines(judging);
}

static void take_result(void *context, int index, const Result *given) {
    Judging *judging = context;
    const Options *options = judging->options;
    const Entrant *entrant = &judging->entrants[index];
    const Result own = unless_rival(judging, index, given), *result = &own;
    Item *item = &judging->items[index];
    judging->judged++;
    const bool fails = result->verdict != PROGRAM_CORRECT;
    judging->status =
        (int)larger(judging->status, result->verdict == PROGRAM_JUDGE_ERROR ? EXIT_TROUBLE : fails);

    /* What a right program prints is of interest only on an input of one's own. */
    const Judged judged = {entrant->label, &entrant->submission, result,
                           options->shows_output && result->has_run && (fails || options->tests),
                           .can_save = true};
    if (options->wants_json || judging->verdicts)
        result_write_json(&judged, entrant->file, id_of(judging->work, entrant), &item->json);
    if (judging->verdicts && work_ok(judging->work))
        own_table_store(judging->verdicts, entrant, buffer_span(&item->json));

    result_write_story(&judged, &item->story);
    if (options->save_folder && fails && result->has_run) save(judging, index, result);
    take_verdict(judging, index, given);
}

static void pass_over(void *context, int index, const char *reason) {
    Judging *judging = context;
    progress_erase();
    if (reason) tell_passed_over(judging->screen, judging->entrants[index].file, reason);
    judging->items[index].is_ready = true;
    if (!judging->options->wants_json) print_lines(judging);
}

/* JSON waits for the end, so that it is whole or absent. */
static void print_json(const Judging *judging) {
    const Span *stored = judging->verdicts ? judging->verdicts->stored.each : NULL;
    const int count = judging->judged + (stored ? judging->verdicts->unchanged : 0);
    const Item *item = judging->items;
    fputs("[", stdout);
    for (int i = 0; i < count; i++) {
        fputs(i ? ",\n  " : "\n  ", stdout);
        const bool is_stored = stored && stored[i].at;
        while (!is_stored && !item->json.size) item++;
        print_text(is_stored ? stored[i] : buffer_span(&item++->json));
    }
    puts("\n]");
}

static void print_stories(const Judging *judging) {
    for (int i = 0; i < judging->count; i++) print_text(buffer_span(&judging->items[i].story));
    if (judging->verdicts && judging->count) puts("");
    if (judging->verdicts)
        puts(say(judging->screen, "%d judged and %d unchanged, in the table %s", judging->judged,
                 judging->verdicts->unchanged, text_shown(span_of(judging->options->table)).text)
                 .text);
    else if (!judging->count)
        puts(in_words(judging->screen, "The query gives no rows."));
}

static bool run_batch(Judging *judging) {
    Work *work = judging->work;
    const Options *options = judging->options;
    Submission *submissions = work_alloc(work, (size_t)judging->count * sizeof *submissions);
    judging->items = work_alloc(work, (size_t)judging->count * sizeof(Item));
    if (!work_ok(work) || !interrupt_defer(work)) return false;
    for (int i = 0; i < judging->count; i++) {
        submissions[i] = judging->entrants[i].submission;
        judging->items[i] = (Item){false, buffer_new(judging->screen), buffer_new(judging->screen),
                                   buffer_new(work)};
        if (!submissions[i].lacks_main)
            style_make_room(&judging->style, judging->entrants[i].label);
    }

    const Batch batch = {
        .submissions = submissions,
        .count = judging->count,
        .jobs = options->jobs,
        .is_unsandboxed = options->is_unsandboxed,
        .uses_pypy = options->uses_pypy,
        .finds_counterexamples = !options->skips_counterexamples,
        .may_go_unsandboxed = ask_to_go_unsandboxed,
        .take_result = take_result,
        .take_verdict = take_verdict,
        .pass_over = pass_over,
        .show_progress = show_progress,
        .context = judging,
    };
    batch_run(work, &batch);
    progress_erase();
    return work_ok(work);
}

static int judge_all(const Options *options, const Entrants *entrants, OwnTable *verdicts) {
    Work screen;
    work_begin(&screen, entrants->work->host);
    screen.catalog = options->wants_json ? NULL : options_catalog(options);
    Judging judging = {entrants->work,
                       &screen,
                       options,
                       verdicts,
                       entrants->each,
                       .count = entrants->count,
                       .style.has_colour = wants_colour(),
                       .status = verdicts && verdicts->has_unchanged_failure};
    if (!judging.count || run_batch(&judging))
        (options->wants_json ? print_json : print_stories)(&judging);
    work_pass_failure(&screen, judging.work);
    work_end(&screen);

    return judging.status;
}

static int judge_rows(Call *call, const Options *options, const Exercise *exercise) {
    OwnTable table = {call, .ids.work = &call->work, .stored.work = &call->work,
                      .skips_search = options->skips_counterexamples};
    Entrants entrants = {.work = &call->work};
    const int status = own_table_open(&table, options, exercise, &entrants)
                           ? judge_all(options, &entrants, options->table ? &table : NULL)
                           : EXIT_TROUBLE;
    FOR_EACH (sqlite3_value *, id, &table.ids) sqlite3_value_free(*id);
    return status;
}

static bool check_options(Work *work, const Options *options) {
    if (!options->database != !options->query || (options->table && !options->database))
        return work_fail(work, "a table needs both --db and --from");
    return !options->database || options->operand_count == 1 ||
           work_fail(work, "give either paths or --db, and not both");
}

static bool set_tests(Work *work, const Options *options, Exercise *exercise) {
    if (options->tests) return own_tests_read(work, options->tests, TELL_OF_BREACH, exercise);
    Suite *suite = work_alloc(work, sizeof *suite);
    const Span seed = span_of(options->seed ? options->seed : DEFAULT_SEED);
    if (!suite || !suite_make(work, exercise->puzzle, seed, suite)) return false;
    exercise->tests = suite->tests;
    exercise->count = suite->count;
    return true;
}

int judge_command(Call *call, const Options *options) {
    Work *work = &call->work;
    /* Results that are stored are in English. */
    if (!options->wants_json && !options->table) work->catalog = options_catalog(options);
    Exercise exercise = {options_puzzle(work, options), .limits = options_limits(options)};
    if (!exercise.puzzle || !check_options(work, options)) return EXIT_TROUBLE;
    if (options->database)
        return set_tests(work, options, &exercise) ? judge_rows(call, options, &exercise)
                                                   : EXIT_TROUBLE;

    Entrants entrants = {.work = work};
    return entrants_from_paths(options->operands + 1, options->operand_count - 1, &exercise,
                               &entrants) &&
                   set_tests(work, options, &exercise)
               ? judge_all(options, &entrants, NULL)
               : EXIT_TROUBLE;
}
