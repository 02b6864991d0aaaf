/* gridpuzzle judge KIND PATH... */
#include <stdio.h>

#include "commands/commands.h"
#include "commands/files.h"
#include "commands/results.h"
#include "commands/terminal.h"
#include "core/base/text.h"
#include "core/puzzle/kinds.h"
#include "runner/batch.h"
#include "system/interrupt.h"

/* What is to be printed of one program. */
typedef struct {
    bool is_ready;
    Buffer line, story;
} Item;

typedef struct {
    const SourceFile *files;
    Submission *submissions;
    Item *items;
    int count;
    int printed; /* items; they go out in order, as soon as they can */

    bool is_json;
    Style style;
    int status;
} Listing;

static void show_progress(void *context, int programs_done, int tests_run) {
    const Listing *listing = context;
    progress_show_judging(programs_done, listing->count, tests_run);
}

static void take_result(void *context, int index, const Result *result) {
    Listing *listing = context;
    Item *item = &listing->items[index];
    const Judged judged = {listing->files[index].path, &listing->submissions[index], result};
    const int status =
        result->verdict == PROGRAM_JUDGE_ERROR ? EXIT_TROUBLE : result->verdict != PROGRAM_CORRECT;
    listing->status = (int)larger(listing->status, status);

    item->is_ready = true;
    if (listing->is_json) {
        result_write_json(&judged, &item->line);
        return;
    }
    result_write_line(&judged, listing->style, &item->line);
    result_write_story(&judged, &item->story);

    progress_erase();
    for (; listing->printed < listing->count && listing->items[listing->printed].is_ready;
         listing->printed++)
        print_text(buffer_span(&listing->items[listing->printed].line));
    fflush(stdout);
}

/* JSON waits for the end, so that it is whole or absent. */
static void print_rest(const Listing *listing) {
    for (int i = 0; i < listing->count; i++) {
        if (listing->is_json) fputs(i ? ",\n  " : "[\n  ", stdout);
        print_text(
            buffer_span(listing->is_json ? &listing->items[i].line : &listing->items[i].story));
    }
    if (listing->is_json) puts("\n]");
}

static bool list_files(Work *work, const Options *options, Listing *listing) {
    Buffer files = buffer_new(work);
    for (int i = 1; i < options->operand_count; i++) {
        const size_t before = files.size;
        if (!source_files_add(&files, options->operands[i], false)) return false;
        if (files.size == before)
            return work_fail(work, "there is no program in %s",
                             text_shown(span_of(options->operands[i])).text);
    }

    *listing = (Listing){
        .files = files.data,
        .count = (int)(files.size / sizeof(SourceFile)),
        .is_json = options->wants_json,
        .style.has_colour = wants_colour(),
    };
    for (int i = 0; i < listing->count; i++)
        style_make_room(&listing->style, listing->files[i].path);

    listing->submissions = work_alloc(work, (size_t)listing->count * sizeof(Submission));
    listing->items = work_alloc(work, (size_t)listing->count * sizeof(Item));
    return work_ok(work);
}

static bool judge_all(Work *work, const Options *options, const Suite *suite, Listing *listing) {
    const Exercise exercise = {suite->puzzle, suite->tests, suite->count, options->limits};
    for (int i = 0; i < listing->count; i++) {
        listing->submissions[i] =
            (Submission){listing->files[i].language, listing->files[i].source, &exercise};
        listing->items[i] = (Item){false, buffer_new(work), buffer_new(work)};
    }

    const Batch batch = {
        .submissions = listing->submissions,
        .count = listing->count,
        .jobs = options->jobs,
        .is_unsandboxed = options->is_unsandboxed,
        .uses_pypy = options->uses_pypy,
        .finds_counterexamples = options->finds_counterexamples,
        .may_go_unsandboxed = ask_to_go_unsandboxed,
        .take_result = take_result,
        .show_progress = show_progress,
        .context = listing,
    };
    if (!interrupt_defer(work)) return false;
    batch_run(work, &batch);
    progress_erase();
    return work_ok(work);
}

int judge_command(Work *work, const Options *options) {
    const Puzzle *puzzle = puzzle_named(work, span_of(options->operands[0]));
    Listing listing = {0};
    Suite suite;
    if (!puzzle || !list_files(work, options, &listing) ||
        !suite_make(work, puzzle, span_of(options->seed), &suite) ||
        !judge_all(work, options, &suite, &listing))
        return EXIT_TROUBLE;

    print_rest(&listing);
    return listing.status;
}
