/* gridpuzzle grade DB */
#include <inttypes.h>
#include <stdio.h>

#include "commands/commands.h"
#include "course/backlog.h"
#include "course/course.h"
#include "course/roster.h"
#include "runner/job.h"
#include "system/system.h"

static void show_progress(void *context, int programs_done, int tests_run) {
    const Backlog *backlog = context;
    progress_show_judging(&backlog->call->work, programs_done, backlog->submissions.count,
                          tests_run);
}

static void take_result(void *backlog, int index, const Result *result) {
    backlog_settle(backlog, index, result);
}

static bool judge_backlog(Backlog *backlog, const Options *options) {
    Work *work = &backlog->call->work;
    const Batch batch = {
        .submissions = backlog->submissions.each,
        .count = backlog->submissions.count,
        .jobs = options->jobs,
        .is_unsandboxed = options->is_unsandboxed,
        .finds_counterexamples = !options->skips_counterexamples,
        .may_go_unsandboxed = ask_to_go_unsandboxed,
        .take_result = take_result,
        .show_progress = show_progress,
        .context = backlog,
    };
    if (backlog->submissions.count && interrupt_defer(work)) batch_run(work, &batch);
    progress_erase();
    return work_ok(work);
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

int grade_command(Call *call, const Options *options) {
    Span assignment;
    Backlog backlog;
    int64_t submissions;
    if (course_open(call, options->operands[0]) &&
        script_run(call, "SELECT gradebook_grade()", NULL, &submissions) &&
        assignment_asked_for(call, options, &assignment) && review(call) &&
        backlog_read(call, assignment, &backlog) && judge_backlog(&backlog, options)) {
        printf("%" PRId64 " submission%s and %" PRId64 " program%s graded\n\n", submissions,
               plural(submissions), backlog.settled, plural(backlog.settled));
        print_standing(call, SQL_COMMANDS_SUMMARY, assignment);
    }
    if (options->publishes) publish(call);
    return 0;
}
