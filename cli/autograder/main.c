/* autograder KIND [OPTION...]: judges one submission, and prints Gradescope's results.
 *
 * run_autograder calls it in /autograder, whose layout it knows. On a fault of its own it prints no
 * results, and exits with 2. */
#include <stdio.h>

#include "autograder/lockdown.h"
#include "autograder/results.h"
#include "commands/options.h"
#include "commands/own_tests.h"
#include "core/base/text.h"
#include "core/puzzle/kinds.h"
#include "runner/batch.h"
#include "sources/files.h"
#include "system/console.h"
#include "system/disk.h"
#include "system/interrupt.h"

#define TESTS "source/tests"
#define SUBMISSION "submission"
#define RESULTS "results"

typedef struct {
    const int *weights;
    Message name;
    Submission submission;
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

/* Bad input here is the student's. */
static const SourceFile *find_program(Work *work) {
    SourceFiles files = source_files_new(work);
    if (!source_files_add(&files, SUBMISSION) || !source_files_sort_out(&files)) return NULL;

    const SourceFile *program = NULL;
    Message fault = {"there is no program in C, C++, Java, Python or JavaScript"};
    for (int i = 0; i < source_files_count(&files); i++) {
        const SourceFile *file = source_files_at(&files, i);
        if (file->role == UNREADABLE) fault = message_format("%s", file->node->fault);
        if (file->role == PASSED_OVER)
            fault = message_format("there is no program in %s: %s",
                                   text_quote(span_of(file->name)).text, file->reason);
        if (file->role != PROGRAM) continue;
        if (program)
            work_fail(work, "both %s and %s are whole programs; hand in only one",
                      text_quote(span_of(program->name)).text,
                      text_quote(span_of(file->name)).text);
        program = file;
    }
    if (!program) work_fail(work, "%s", fault.text);
    return work_ok(work) ? program : NULL;
}

static void take_result(void *context, int index, const Result *result) {
    (void)index;
    Grading *grading = context;

    /* The notes warn of what a contest's judge would refuse, which this one does not. */
    Result told = *result;
    told.notes.size = 0;
    if (result->verdict == PROGRAM_JUDGE_ERROR)
        work_fail(grading->json.work, "%s", result->hint.text);
    else
        results_of_program(
            &(Judged){grading->name.text, &grading->submission, &told, .guards_tests = true},
            grading->weights, &grading->json);
}

static void judge(Work *work, Grading *grading, const Exercise *exercise) {
    const SourceFile *program = find_program(work);
    if (!program) {
        const Message reason = work->error;
        if (work_forgive(work)) results_of_refusal(reason.text, grading->weights, &grading->json);
        return;
    }

    grading->name = text_shown(span_of(program->name));
    grading->submission = (Submission){program->node->language, program->source, exercise};
    const Batch batch = {
        .submissions = &grading->submission,
        .count = 1,
        .jobs = 1,
        .finds_counterexamples = true,
        .open_launcher = open_launcher,
        .take_result = take_result,
        .context = grading,
    };
    if (interrupt_defer(work)) batch_run(work, &batch);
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
    Grading grading = {options.weights, .json = buffer_new(work)};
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
