#include "runner/job.h"

#include "core/base/text.h"

Job *job_new(const Submission *submission, const Catalog *catalog) {
    Job *job = calloc(1, sizeof *job);
    if (!job) return NULL;
    work_begin(&job->work, malloc_host(cpu_detect()));
    job->work.catalog = catalog;
    job->submission = submission;
    job->runs =
        work_alloc_zeroed(&job->work, (size_t)submission->exercise->count * sizeof(TestRun *));
    return job;
}

static void forget_runs(Job *job) {
    for (int i = 0; job->runs && i < job->submission->exercise->count; i++) {
        if (job->runs[i]) work_end(&job->runs[i]->work);
        free(job->runs[i]);
        job->runs[i] = NULL;
    }
}

void job_empty(Job *job) {
    if (!job) return;
    forget_runs(job);
    for (int i = 0; i < job->tried_count; i++) program_free(&job->tried[i]);
    work_end(&job->work);
}

/* NULL if there is no memory. */
static TestRun *begin_run(Job *job, int index) {
    TestRun *run = job->runs[index] = malloc(sizeof *run);
    if (run) work_begin(&run->work, job->work.host);
    if (run) run->work.catalog = job->work.catalog;
    return run;
}

/* The first test shows that it can start by itself. Then the small ones share a process, but for
 * the last, whose stderr may be shown. One that it does not pass there is run alone later. */
static void run_small_tests(Job *job) {
    const Exercise *exercise = job->submission->exercise;
    Span inputs[MOST_TESTS];
    int count = 0;
    for (const Test *test = exercise->tests + 1;
         count < smaller(exercise->count - 2, MOST_TESTS) && test->group != SPEED; test++)
        inputs[count++] = buffer_span(&test->input);
    if (count < 2 || !job_run_test(job, 0)) return;

    Trial *trials = work_alloc(&job->work, (size_t)count * sizeof *trials);
    const int passed = trials ? trials_run_together(&job->work, &job->runner, exercise->puzzle,
                                                    inputs, count, trials)
                              : 0;
    for (int i = 0; i < passed && begin_run(job, i + 1); i++) job->runs[i + 1]->trial = trials[i];
}

void job_use(Job *job, Program *program) {
    forget_runs(job);
    job->program = program;
    job->runner = program_runner(program);
    if (program_has_compiled(program) && job->runner.run_each) run_small_tests(job);
}

void job_compile(Job *job, Toolchain *toolchains) {
    const Submission *submission = job->submission;
    const Language *language = submission->candidate.language;
    if (submission->fault) work_fail(&job->work, "%s", submission->fault);
    if (!language) fail_for_language(&job->work);
    if (!work_ok(&job->work)) return;

    job->tried_count = 1;
    if (program_compile(&job->work, &toolchains[language - languages], &submission->candidate,
                        (Way){0}, submission->exercise->limits, NULL, job->tried))
        job_use(job, job->tried);
}

bool job_run_test(Job *job, int index) {
    const Exercise *exercise = job->submission->exercise;
    TestRun *run = job->runs[index];
    if (!run && (run = begin_run(job, index)))
        trial_run(&run->work, &job->runner, exercise->puzzle,
                  buffer_span(&exercise->tests[index].input), job->runner.limits, &run->trial);
    return run && work_ok(&run->work) && run->trial.verdict == PROGRAM_CORRECT;
}

/* Of a test that has run. If that run failed, it passes the failure on to the job, and gives NULL.
 */
static const Trial *job_trial(Job *job, int index) {
    const TestRun *run = job->runs[index];
    if (run && work_ok(&run->work)) return &run->trial;

    if (run)
        work_pass_failure(&run->work, &job->work);
    else
        work_stop(&job->work, WORK_NO_MEMORY);
    return NULL;
}

const Trial *job_first_failure(Job *job, int *passed) {
    for (*passed = 0; *passed < job->submission->exercise->count; ++*passed) {
        const Trial *trial = job_trial(job, *passed);
        if (!trial || trial->verdict != PROGRAM_CORRECT) return trial;
    }
    return NULL;
}

/* Its standing --------------------------------------------------------------------------------- */

/* An answer beats other output, and that beats a crash or silence. */
int progress_of(int passed, const Trial *failure) {
    enum { NOTHING = 1, OUTPUT, ANSWER, STEPS };
    if (!failure || failure->verdict == PROGRAM_WRONG) return STEPS * passed + ANSWER;
    const bool has_output = failure->verdict == PROGRAM_MALFORMED && failure->run.output.size;
    return STEPS * passed + (has_output ? OUTPUT : NOTHING);
}

/* A helper's own `main` may print a number too, but always the same one. */
static bool answers_its_input(Job *job, int passed, const Trial *failure) {
    const Exercise *exercise = job->submission->exercise;
    const int last = (int)smaller(larger(2, count_basics(exercise)), exercise->count) - 1;
    if (passed > last || (last == 0 && failure->verdict == PROGRAM_WRONG)) return true;
    if (last == 0 || (!passed && failure->verdict != PROGRAM_WRONG)) return false;

    job_run_test(job, last);
    const Trial *first = job_trial(job, 0), *other = job_trial(job, last);
    return first && other && !span_equals(first->run.output, other->run.output);
}

static unsigned groups_earned(Job *job) {
    const Exercise *exercise = job->submission->exercise;
    unsigned earned = (1U << GROUPS) - 1;
    for (int i = 0; i < exercise->count; i++) {
        const unsigned group = 1U << exercise->tests[i].group;
        const Trial *trial = earned & group ? job_trial(job, i) : NULL;
        if (!trial || trial->verdict != PROGRAM_CORRECT)
            earned &= exercise->judges_each_group ? ~group : 0;
    }
    return earned;
}

void job_assess(Job *job, bool is_alone) {
    const Submission *submission = job->submission;
    Standing *standing = &job->standing;
    standing->is_idle =
        submission->lacks_main || !text_trim(&job->work, submission->candidate.file.bytes).size;
    standing->has_project = job->program && job->program->sources.way.has_project;

    int passed;
    const Trial *failure = job_can_be_tested(job) ? job_first_failure(job, &passed) : NULL;
    if (job_can_be_tested(job) && !is_alone) {
        standing->progress = progress_of(passed, failure);
        standing->earned = groups_earned(job);
        standing->answers = !failure || answers_its_input(job, passed, failure);
        standing->is_idle = failure && !passed && run_succeeded(&failure->run) &&
                            !failure->run.output.size && !failure->run.last_errors.size;
    }
    standing->is_unknown = !work_ok(&job->work);
}

/* Its result ----------------------------------------------------------------------------------- */

/* Sets the toolchain's `fault` if a trivial program fails. False if that could not be tried. */
static bool try_trivial_program(Work *work, Toolchain *toolchain) {
    const Language *language = toolchain->language;
    const Candidate trivial = {
        language, {PLAIN_FILE, language->source_name, span_of(language->trivial_program)}};
    Program program;
    Run run = {.status = 1};
    if (program_compile(work, toolchain, &trivial, (Way){0}, default_limits, NULL, &program) &&
        program_has_compiled(&program))
        program_runner(&program).run(work, &program, span_of(""), program.limits, &run);
    program_free(&program);
    if (!work_ok(work) || run_succeeded(&run)) return work_ok(work);

    Span complaint =
        program_has_compiled(&program) ? run.first_errors : program.refusal.diagnostics;
    toolchain->fault = say(work, "even a trivial %s program fails here; try: %s. It says: %s",
                           language->terms->title, install_command(work, language->packages).text,
                           text_shown(text_take_line(work, &complaint)).text);
    return true;
}

bool toolchain_check(Work *work, Toolchain *toolchain) {
    pthread_mutex_lock(&toolchain->lock);
    if (!toolchain->is_checked) toolchain->is_checked = try_trivial_program(work, toolchain);
    if (*toolchain->fault.text) work_fail(work, "%s", toolchain->fault.text);
    pthread_mutex_unlock(&toolchain->lock);
    return work_ok(work);
}

static void note_way(const Program *program, Phrases *notes) {
    const Language *language = program->toolchain->language;
    const Way way = program->sources.way;
    if (way.has_project)
        ARRAY_ADD(notes,
                  phrase("it uses other files of its project, and a real judge takes only one"));
    if (way.standard) ARRAY_ADD(notes, phrase_of_words(language->standards[way.standard].note));
    if (way.files == ANSWER_FROM_FILE)
        ARRAY_ADD(notes,
                  phrase("it writes its answer to a file, which a real judge would not read"));
    if (way.has_starter) ARRAY_ADD(notes, phrase_of_words(language->starter_note));
    ARRAY_ADD_ALL(notes, program->sources.notes.each, program->sources.notes.count);
}

static void note_java_names(const char *main_class, const Puzzle *puzzle, Phrases *notes) {
    const Span whole = span_of(main_class), name = span_after_last(whole, '.');
    const char *wanted = puzzle->statement->java_class;
    if (name.size < whole.size)
        ARRAY_ADD(notes, phrase("it has a package line, which a real judge would refuse"));
    if (name.size && !span_equals(name, span_of(wanted)))
        ARRAY_ADD(notes, phrase("its class is %s, and a real judge starts only '%s'",
                                text_quote(name).text, wanted));
}

/* Each group's tests have run, up to its first failure. */
static void judge_groups(Job *job, Result *result) {
    const Exercise *exercise = job->submission->exercise;
    result->has_groups = true;
    for (int i = 0; i < exercise->count; i++) {
        GroupResult *group = &result->groups[exercise->tests[i].group];
        const Trial *trial = group->verdict == PROGRAM_CORRECT ? job_trial(job, i) : NULL;
        if (trial && trial->verdict != PROGRAM_CORRECT)
            *group = (GroupResult){trial->verdict, i, trial->reason};
    }
}

static void take_tests(Job *job, bool finds_counterexample) {
    Judge *judge = &job->judge;
    const Exercise *exercise = job->submission->exercise;
    job->runner.sources = sources_listing(&job->program->sources);
    judge_begin(judge, &job->work, exercise, job->runner, finds_counterexample);
    while (judge->stage == JUDGE_TESTING) {
        const Trial *trial = job_trial(job, judge->result.passed);
        if (!trial) return;

        /* If the first run of all goes wrong, the fault may be the toolchain's. */
        if (judge->result.passed == 0 && !run_succeeded(&trial->run) &&
            !toolchain_check(&job->work, job->program->toolchain))
            return;
        judge_take_test(judge, trial);
    }
    if (exercise->judges_each_group) judge_groups(job, &judge->result);
    judge_take_warnings(judge, job->program->warnings);
    judge_try_other_puzzles(judge);
    note_way(job->program, &judge->result.notes);
    note_java_names(job->program->sources.main_class.text, exercise->puzzle, &judge->result.notes);
}

static void refuse_program(Job *job) {
    const Refusal *refusal = &job->program->refusal;
    job->judge.result = result_new(&job->work, PROGRAM_COMPILE_ERROR, refusal->reason);
    excerpt_add(&job->judge.result.diagnostics, refusal->diagnostics, false, span_of(""));
    if (refusal->diagnostics.size || refusal->is_by_compiler)
        toolchain_check(&job->work, job->program->toolchain);
}

static void take_failure(Job *job) {
    Work *work = &job->work;
    if (work_ok(work)) return;
    job->judge.result =
        result_new(work, PROGRAM_JUDGE_ERROR,
                   work->status == WORK_BAD_INPUT   ? work->cause
                   : work->status == WORK_NO_MEMORY ? phrase("the judge is out of memory")
                                                    : phrase("the judge was interrupted"));
}

bool job_decide(Job *job, bool finds_counterexample) {
    if (job_can_be_tested(job))
        take_tests(job, finds_counterexample);
    else if (work_ok(&job->work))
        refuse_program(job);

    job->judge.result.rival = job->rival;
    if (work_ok(&job->work) && job->was_picked)
        ARRAY_ADD(&job->judge.result.notes,
                  phrase("of its files, %s is the one that was judged",
                         text_quote(span_of(job->submission->path)).text));
    take_failure(job);
    return job_can_be_tested(job) && job->judge.stage != JUDGE_DONE;
}

/* A launcher waits for each run, so none is left pending. */
void job_explain(Job *job) {
    judge_continue(&job->judge);
    take_failure(job);
}
