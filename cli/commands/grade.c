/* gridpuzzle grade DB */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "commands/results.h"
#include "commands/standing.h"
#include "commands/terminal.h"
#include "course/backlog.h"
#include "course/course.h"
#include "course/review.h"
#include "runner/batch.h"
#include "system/interrupt.h"

typedef struct {
    Backlog backlog;
    Style style;
} Grading;

static void show_progress(void *context, int programs_done, int tests_run) {
    const Grading *grading = context;
    progress_show_judging(programs_done, grading->backlog.count, tests_run);
}

static void take_result(void *context, int index, const Result *result) {
    Grading *grading = context;
    Backlog *backlog = &grading->backlog;
    if (!backlog_settle(backlog, index, result)) return;

    const Judged judged = {((const Ticket *)backlog->tickets.data)[index].label,
                           (const Submission *)backlog->submissions.data + index, result};
    Buffer line = buffer_new(&backlog->call->work);
    result_write_line(&judged, grading->style, &line);
    progress_erase();
    print_text(buffer_span(&line));
    fflush(stdout);
    buffer_free(&line);
}

static bool judge_backlog(Grading *grading, const Options *options) {
    const Backlog *backlog = &grading->backlog;
    Work *work = &backlog->call->work;
    if (!backlog->count) return true;

    const Ticket *tickets = backlog->tickets.data;
    for (int i = 0; i < backlog->count; i++) style_make_room(&grading->style, tickets[i].label);
    const Batch batch = {
        .submissions = backlog->submissions.data,
        .count = backlog->count,
        .jobs = options->jobs,
        .is_unsandboxed = options->is_unsandboxed,
        .finds_counterexamples = !options->skips_counterexamples,
        .may_go_unsandboxed = ask_to_go_unsandboxed,
        .take_result = take_result,
        .show_progress = show_progress,
        .context = grading,
    };
    if (!interrupt_defer(work)) return false;
    batch_run(work, &batch);
    progress_erase();
    putchar('\n');
    return work_ok(work);
}

static void print_outcome(Call *call, int64_t submissions, int64_t programs) {
    printf("%" PRId64 " submission%s and %" PRId64 " program%s graded\n\n", submissions,
           plural(submissions), programs, plural(programs));
    print_standing(call, false);
}

static void publish(Call *call) {
    int64_t count;
    if (script_run(call, "SELECT gradebook_publish()", NULL, &count))
        printf("%" PRId64 " grade%s published\n", count, plural(count));
}

static bool review(Call *call) {
    Roster roster;
    return script_run(call, "BEGIN IMMEDIATE", NULL, NULL) && roster_read(call, &roster) &&
           review_unmatched(call, &roster) && review_doubts(call, &roster) &&
           review_examples(call) && script_run(call, "COMMIT", NULL, NULL);
}

int grade_command(Work *work, const Options *options) {
    Call call;
    Grading grading = {.style.has_colour = wants_colour()};
    int64_t submissions;
    if (course_open(&call, options->operands[0]) &&
        script_run(&call, "SELECT gradebook_grade()", NULL, &submissions) && review(&call) &&
        backlog_read(&call, &grading.backlog) && judge_backlog(&grading, options))
        print_outcome(&call, submissions, grading.backlog.settled);
    if (options->publishes) publish(&call);
    course_close(&call, work);
    return 0;
}
