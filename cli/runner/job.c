#include "runner/job.h"

#include "core/base/text.h"
#include "core/judge/excerpt.h"

Job *job_new(const Submission *submission) {
    Job *job = calloc(1, sizeof *job);
    if (!job) return NULL;
    work_begin(&job->work, malloc_host(cpu_detect()));
    job->submission = submission;
    job->program.files.each = buffer_new(&job->work);
    job->result.diagnostics = buffer_new(&job->work);
    job->runs =
        work_alloc_zeroed(&job->work, (size_t)submission->exercise->count * sizeof(TestRun *));
    return job;
}

void job_free(Job *job) {
    if (!job) return;
    for (int i = 0; job->runs && i < job->submission->exercise->count; i++) {
        if (job->runs[i]) work_end(&job->runs[i]->work);
        free(job->runs[i]);
    }
    program_free(&job->program);
    work_end(&job->work);
    free(job);
}

bool job_compile(Job *job, Toolchain *toolchains) {
    const Submission *submission = job->submission;
    if (!job->runs) return false;
    if (submission->fault) return work_fail(&job->work, "%s", submission->fault);
    if (!submission->language)
        return work_fail(&job->work,
                         "its name tells no language; it must end in .c, .cpp, .java, .py or .js");

    Toolchain *toolchain = &toolchains[submission->language - languages];
    Refusal refusal;
    if (!program_compile(&job->work, toolchain, submission->source, submission->exercise->limits,
                         &job->program, &refusal))
        return false;
    job->runner = program_runner(&job->program);
    if (program_has_compiled(&job->program)) return true;

    job->result.verdict = PROGRAM_COMPILE_ERROR;
    job->result.hint = refusal.reason;
    excerpt_add(&job->result.diagnostics, refusal.diagnostics, false);
    if (refusal.is_by_compiler) toolchain_check(&job->work, toolchain);
    return false;
}

bool job_run_test(Job *job, int index) {
    const Exercise *exercise = job->submission->exercise;
    TestRun *run = job->runs[index] = malloc(sizeof *run);
    if (!run) return false;

    work_begin(&run->work, job->work.host);
    return trial_run(&run->work, &job->runner, exercise->puzzle,
                     buffer_span(&exercise->tests[index].input), job->runner.limits, &run->trial) &&
           run->trial.verdict == PROGRAM_CORRECT;
}

/* Passes a test's own failure on to the job. */
static const Trial *trial_of(Job *job, int index) {
    const TestRun *run = job->runs[index];
    if (run && work_ok(&run->work)) return &run->trial;

    if (run)
        work_pass_failure(&run->work, &job->work);
    else
        work_stop(&job->work, WORK_NO_MEMORY);
    return NULL;
}

static void note_java_names(const char *main_class, const Puzzle *puzzle, Buffer *notes) {
    const Span whole = span_of(main_class), name = span_after_last(whole, '.');
    const char *wanted = puzzle->statement->java_class;
    if (name.size < whole.size)
        buffer_add_text(notes, "it has a package line, which a real judge would refuse\n");
    if (name.size && !span_equals(name, span_of(wanted)))
        buffer_printf(notes, "its class is %s, and a real judge starts only '%s'\n",
                      text_quote(name).text, wanted);
}

/* Each group's tests have run, up to its first failure. */
static void judge_groups(Job *job) {
    const Exercise *exercise = job->submission->exercise;
    job->result.has_groups = true;
    for (int i = 0; i < exercise->count; i++) {
        GroupResult *group = &job->result.groups[exercise->tests[i].group];
        const Trial *trial = group->verdict == PROGRAM_CORRECT ? trial_of(job, i) : NULL;
        if (trial && trial->verdict != PROGRAM_CORRECT)
            *group = (GroupResult){trial->verdict, i, hint_for_test(exercise, i, trial)};
    }
}

static void judge_compiled_program(Job *job, bool finds_counterexample) {
    Judge judge;
    judge_begin(&judge, &job->work, job->submission->exercise, job->runner, finds_counterexample);
    while (judge.stage == JUDGE_TESTING) {
        const Trial *trial = trial_of(job, judge.result.passed);
        if (!trial) return;

        /* If the first run of all goes wrong, the fault may be the toolchain's. */
        if (judge.result.passed == 0 && !run_succeeded(&trial->run) &&
            !toolchain_check(&job->work, job->program.toolchain))
            return;
        judge_take_test(&judge, trial);
    }
    judge_continue(&judge); /* a launcher waits for each run, so none is left pending */
    job->result = judge.result;
    if (job->submission->exercise->judges_each_group) judge_groups(job);

    const Sources *sources = &job->program.sources;
    buffer_add(&job->result.notes, buffer_span(&sources->notes).at, sources->notes.size);
    note_java_names(sources->main_class.text, job->submission->exercise->puzzle,
                    &job->result.notes);
}

void job_conclude(Job *job, bool finds_counterexample) {
    if (program_has_compiled(&job->program)) judge_compiled_program(job, finds_counterexample);
    program_free(&job->program);

    const Work *work = &job->work;
    if (work_ok(work)) return;
    const char *cause = work->status == WORK_BAD_INPUT   ? work->error.text
                        : work->status == WORK_NO_MEMORY ? "the judge is out of memory"
                                                         : "the judge was interrupted";
    job->result = (Result){PROGRAM_JUDGE_ERROR, .hint = message_format("%s", cause)};
}
