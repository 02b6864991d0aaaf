#include "runner/job.h"

#include "core/base/text.h"
#include "core/judge/excerpt.h"
#include "core/puzzle/kinds.h"
#include "core/verdict/cases.h"

Job *job_new(const Submission *submission) {
    Job *job = calloc(1, sizeof *job);
    if (!job) return NULL;
    work_begin(&job->work, malloc_host(cpu_detect()));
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

void job_use(Job *job, Program *program) {
    forget_runs(job);
    job->program = program;
    if (program_has_compiled(program)) job->runner = program_runner(program);
}

void job_compile(Job *job, Toolchain *toolchains) {
    const Submission *submission = job->submission;
    const Language *language = submission->candidate.language;
    if (submission->fault) work_fail(&job->work, "%s", submission->fault);
    if (!language)
        work_fail(&job->work,
                  "its name tells no language; it must end in .c, .cpp, .java, .py or .js");
    if (!work_ok(&job->work)) return;

    job->tried_count = 1;
    if (program_compile(&job->work, &toolchains[language - languages], &submission->candidate,
                        (Way){0}, submission->exercise->limits, NULL, job->tried))
        job_use(job, job->tried);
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

const Trial *job_trial(Job *job, int index) {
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

/* A helper's own `main` may print a number too, but always the same one. */
static bool answers_its_input(Job *job, int passed, const Trial *failure) {
    const Exercise *exercise = job->submission->exercise;
    const int last = (int)smaller(larger(2, count_basics(exercise)), exercise->count) - 1;
    if (passed > last || (last == 0 && failure->verdict == PROGRAM_WRONG)) return true;
    if (last == 0 || (!passed && failure->verdict != PROGRAM_WRONG)) return false;

    if (!job->runs[last]) job_run_test(job, last);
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
    toolchain->fault =
        message_format("even a trivial %s program fails here; try: %s. It says: %s",
                       language->title, install_command(work, language->packages).text,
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

static void note_way(const Program *program, Buffer *notes) {
    const Language *language = program->toolchain->language;
    const Way way = program->sources.way;
    if (way.has_project)
        buffer_add_text(notes,
                        "it uses other files of its project, and a real judge takes only one\n");
    if (way.standard) buffer_printf(notes, "%s\n", language->standards[way.standard].note);
    if (way.files == ANSWER_FROM_FILE)
        buffer_add_text(notes,
                        "it writes its answer to a file, which a real judge would not read\n");
    if (way.has_starter) buffer_printf(notes, "%s\n", language->starter_note);
}

/* It gets little time, since a program may well hang on another puzzle's input. */
static void note_other_puzzle(Job *job) {
    Work *work = &job->work;
    const Limits brief = {job->runner.limits.cpu_ms / 8, job->runner.limits.memory_kb};
    for (const Puzzle *const *other = all_puzzles; *other; other++) {
        Buffer input = buffer_new(work), output = buffer_new(work);
        Trial trial;
        if (strcmp((*other)->kind, job->submission->exercise->puzzle->kind) != 0 &&
            cases_write_example(*other, &input, &output) &&
            trial_run(work, &job->runner, *other, buffer_span(&input), brief, &trial) &&
            trial.verdict == PROGRAM_CORRECT)
            buffer_printf(&job->result.notes,
                          "it answers the example of '%s' rightly, so it may be for that puzzle\n",
                          (*other)->kind);
    }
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
        const Trial *trial = group->verdict == PROGRAM_CORRECT ? job_trial(job, i) : NULL;
        if (trial && trial->verdict != PROGRAM_CORRECT)
            *group = (GroupResult){trial->verdict, i, hint_for_test(exercise, i, trial)};
    }
}

static void judge_compiled_program(Job *job, bool finds_counterexample) {
    Judge judge;
    judge_begin(&judge, &job->work, job->submission->exercise, job->runner, finds_counterexample);
    while (judge.stage == JUDGE_TESTING) {
        const Trial *trial = job_trial(job, judge.result.passed);
        if (!trial) return;

        /* If the first run of all goes wrong, the fault may be the toolchain's. */
        if (judge.result.passed == 0 && !run_succeeded(&trial->run) &&
            !toolchain_check(&job->work, job->program->toolchain))
            return;
        judge_take_test(&judge, trial);
    }
    judge_continue(&judge); /* a launcher waits for each run, so none is left pending */
    job->result = judge.result;
    if (job->submission->exercise->judges_each_group) judge_groups(job);
    if (job->result.passed == 0) note_other_puzzle(job);

    const Sources *sources = &job->program->sources;
    note_way(job->program, &job->result.notes);
    buffer_add(&job->result.notes, buffer_span(&sources->notes).at, sources->notes.size);
    note_java_names(sources->main_class.text, job->submission->exercise->puzzle,
                    &job->result.notes);
}

static void refuse_program(Job *job) {
    const Refusal *refusal = &job->program->refusal;
    job->result = (Result){PROGRAM_COMPILE_ERROR, .hint = refusal->reason,
                           .diagnostics = buffer_new(&job->work), .notes = buffer_new(&job->work)};
    excerpt_add(&job->result.diagnostics, refusal->diagnostics, false);
    if (refusal->diagnostics.size || refusal->is_by_compiler)
        toolchain_check(&job->work, job->program->toolchain);
}

void job_conclude(Job *job, bool finds_counterexample) {
    if (job_can_be_tested(job))
        judge_compiled_program(job, finds_counterexample);
    else if (work_ok(&job->work))
        refuse_program(job);

    const Work *work = &job->work;
    job->result.rival = job->rival;
    if (work_ok(work) && job->was_picked)
        buffer_printf(&job->result.notes, "of its files, %s is the one that was judged\n",
                      text_quote(span_of(job->submission->path)).text);
    if (work_ok(work)) return;
    const char *cause = work->status == WORK_BAD_INPUT   ? work->error.text
                        : work->status == WORK_NO_MEMORY ? "the judge is out of memory"
                                                         : "the judge was interrupted";
    job->result = (Result){PROGRAM_JUDGE_ERROR, .hint = message_format("%s", cause)};
}
