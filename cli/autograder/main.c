/* autograder KIND [OPTION...]: judges one submission, and prints Gradescope's results.
 *
 * run_autograder calls it in /autograder, whose layout it knows. On a fault of its own it prints no
 * results, and exits with 2. */
#include <stdio.h>

#include "autograder/autograder.h"
#include "commands/options.h"
#include "commands/own_tests.h"
#include "core/base/text.h"
#include "core/puzzle/puzzle.h"
#include "runner/job.h"
#include "sources/sources.h"
#include "system/disk.h"
#include "system/system.h"

#define TESTS "source/tests"
#define SUBMISSION "submission"
#define RESULTS "results"

typedef struct {
    const int *weights;
    Submissions submissions;
    Buffer json;
} Grading;

static const char *find_folder(Work *work, const char *name) {
    const char *path = real_path(work, name);
    if (!path) fail_on_path(work, "find", name);
    return path;
}

static Launcher *open_launcher(Work *work) {
    const char *const secrets[] = {find_folder(work, TESTS), find_folder(work, RESULTS), NULL};
    return work_ok(work) ? lockdown_open(work, secrets) : NULL;
}

static void take_result(void *context, int index, const Result *result) {
    Grading *grading = context;
    const Submission *submission = &grading->submissions.each[index];
    const Message name = text_shown(span_of(submission->path));

    /* The notes warn of what a contest's judge would refuse, which this one does not. */
    Result told = *result;
    told.notes.count = 0;
    if (submission->fault)
        results_of_refusal(submission->fault, grading->weights, &grading->json);
    else if (result->rival)
        results_of_refusal(message_format("both '%s' and %s are whole programs; hand in only one",
                                          name.text, text_quote(span_of(result->rival)).text)
                               .text,
                           grading->weights, &grading->json);
    else if (result->verdict == PROGRAM_JUDGE_ERROR)
        work_fail(grading->json.work, "%s", phrase_in(NULL, &result->reason.phrase).text);
    else
        results_of_program(&(Judged){name.text, submission, &told, .guards_tests = true},
                           grading->weights, &grading->json);
}

static void judge(Work *work, Grading *grading, const Exercise *exercise) {
    SourceFiles files = {.work = work};
    if (source_files_add(&files, SUBMISSION))
        hand_in_submit(&files, exercise, &grading->submissions);
    const Batch batch = {
        .submissions = grading->submissions.each,
        .count = grading->submissions.count,
        .jobs = 1,
        .finds_counterexamples = true,
        .open_launcher = open_launcher,
        .take_result = take_result,
        .context = grading,
    };
    if (work_ok(work) && interrupt_defer(work)) batch_run(work, &batch);
}

static void grade(Work *work, int argc, char **argv) {
    Options options;
    if (!options_read(work, argc, argv, "weights time-limit memory-limit", &options)) return;
    if (options.operand_count != 1 || !options_weights(&options)) {
        work_fail(work, "the settings need a kind and --weights");
        return;
    }

    Exercise exercise = {puzzle_named(work, span_of(options.operands[0])),
                         .limits = options_limits(&options), .judges_each_group = true};
    Grading grading = {options.weights, {.work = work}, buffer_new(work)};
    if (exercise.puzzle && own_tests_read(work, TESTS, TRUST_INPUTS, &exercise) &&
        find_folder(work, SUBMISSION))
        judge(work, &grading, &exercise);
    if (work_ok(work)) fwrite(grading.json.data, 1, grading.json.size, stdout);
}

int main(int argc, char **argv) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    if (console_open()) grade(&work, argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) fail_with_errno(&work, "write the results");

    const bool has_graded = work_ok(&work);
    if (!has_graded)
        tell_user("%s\n", work.status == WORK_BAD_INPUT ? work.error.text : "it was stopped");
    work_end(&work);
    return has_graded ? 0 : 2;
}
