#include "runner/job.h"

#include "core/base/text.h"
#include "core/verdict/cases.h"

Job *job_new(const Submission *submission) {
    Job *job = calloc(1, sizeof *job);
    if (!job) return NULL;
    work_begin(&job->work, malloc_host(cpu_detect()));
    job->submission = submission;
    job->program.files = NO_FILE;
    job->result.detail = buffer_new(&job->work);
    return job;
}

void job_free(Job *job) {
    if (!job) return;
    for (int i = 0; i < MOST_TESTS; i++) {
        if (job->runs[i]) work_end(&job->runs[i]->work);
        free(job->runs[i]);
    }
    program_free(&job->program);
    work_end(&job->work);
    free(job);
}

enum { LINES_SHOWN = 12, FRAMES_SHOWN = 3, LONGEST_LINE = 200 };

static bool is_runtime_frame(Span frame) {
    return span_starts(frame, "java.base/") || span_holds(frame, "node:");
}

/* Takes a line. In a Java or Node stack trace it skips the runtime's frames, and all but the first
 * few of the program's. */
static Span take_telling_line(Work *work, Span *text, int *frames) {
    for (;;) {
        const Span line = text_take_line(work, text);
        Span frame = text_trim(work, line);
        if (!span_take(&frame, "at ")) {
            *frames = 0;
            return line;
        }
        if (!is_runtime_frame(frame) && ++*frames <= FRAMES_SHOWN) return line;
    }
}

/* Appends a few lines of a program's text. */
static void add_lines(Buffer *out, Span text, bool from_the_end) {
    Span lines[LINES_SHOWN]; /* a ring */
    int count = 0, frames = 0;
    for (text = text_trim(out->work, text); text.size && (from_the_end || count < LINES_SHOWN);) {
        const Span line = take_telling_line(out->work, &text, &frames);
        if (line.size) lines[count++ % LINES_SHOWN] = line;
    }

    for (int i = (int)larger(0, count - LINES_SHOWN); i < count; i++) {
        const Span line = lines[i % LINES_SHOWN];
        size_t size = (size_t)smaller((int64_t)line.size, LONGEST_LINE);
        while (size && size < line.size && is_utf8_tail(line.at[size])) size--;
        text_add_shown(out, (Span){line.at, size}, "\t");
        buffer_add_text(out, size < line.size ? "...\n" : "\n");
    }
}

bool job_compile(Job *job, Toolchain *toolchains) {
    const Submission *submission = job->submission;
    if (!submission->language)
        return work_fail(&job->work,
                         "its name tells no language; it must end in .c, .cpp, .java, .py or .js");

    Toolchain *toolchain = &toolchains[submission->language - languages];
    Refusal refusal;
    if (!program_compile(&job->work, toolchain, submission->source, &job->program, &refusal))
        return false;
    job->runner = program_runner(&job->program, submission->exercise->limits);
    if (job->program.files != NO_FILE) return true;

    job->result.verdict = PROGRAM_COMPILE_ERROR;
    job->result.hint = refusal.reason;
    add_lines(&job->result.detail, refusal.diagnostics, false);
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

/* Returns the trial that failed, or NULL. */
static const Trial *sum_up_tests(Job *job) {
    Result *result = &job->result;
    for (; result->passed < job->submission->exercise->count; result->passed++) {
        const Trial *trial = trial_of(job, result->passed);
        if (!trial) return NULL;

        const Run *run = &trial->run;
        result->has_run = true;
        result->cpu_ms = larger(result->cpu_ms, (run->cpu_us + 500) / 1000);
        result->memory_kb = larger(result->memory_kb, run->memory_kb);
        if (*run->file_read.text)
            result->note =
                message_format("it reads the file %s, which a real judge would not give it",
                               text_quote(span_of(run->file_read.text)).text);
        if (trial->verdict != PROGRAM_CORRECT) return trial;
    }
    return NULL;
}

/* A known mistake that is slow, and would be too slow on this very test. */
static const Mistake *slow_mistake(Work *work, const Puzzle *puzzle, Span input) {
    Cases cases;
    if (!cases_begin(work, puzzle, input, &cases)) return NULL;
    while (cases_next(&cases))
        for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++)
            if (mistake_is_slow(mistake) &&
                mistake_answer(work, &cases.problem, mistake) == TOO_SLOW)
                return mistake;
    return NULL;
}

static void explain(Job *job, const Trial *failure, bool finds_counterexample) {
    Work *work = &job->work;
    Result *result = &job->result;
    const Exercise *exercise = job->submission->exercise;
    const Test *test = &exercise->tests[result->passed];
    result->verdict = failure->verdict;
    result->hint =
        message_format("test %d (%s): %s", result->passed + 1, test->purpose, failure->reason.text);

    /* A thread can die of an error while its program ends well, and only the answer is missing. */
    const int miss = trial_first_miss(failure);
    const bool lacks_answer = failure->verdict == PROGRAM_MALFORMED && miss < failure->cases &&
                              !failure->replies[miss].printed.size;
    if (failure->verdict == PROGRAM_RUNTIME_ERROR || lacks_answer)
        add_lines(&result->detail, failure->run.last_errors, true);
    if (failure->run.ending == OVER_TIME || failure->verdict == PROGRAM_MEMORY_LIMIT)
        result->mistake = slow_mistake(work, exercise->puzzle, buffer_span(&test->input));

    if (result->passed == 0 && !run_succeeded(&failure->run) &&
        !toolchain_check(work, job->program.toolchain))
        return;
    if (!finds_counterexample || !has_counterexample(failure)) return;

    /* The verdict is settled, whatever becomes of the search. */
    counterexample_find(work, &job->runner, exercise, result->passed, failure,
                        &result->counterexample);
    work_forgive(work);
    result->mistake = result->counterexample.mistake;
}

void job_conclude(Job *job, bool finds_counterexample) {
    const Trial *failure = job->program.files != NO_FILE ? sum_up_tests(job) : NULL;
    if (failure) explain(job, failure, finds_counterexample);
    program_free(&job->program);

    const Work *work = &job->work;
    if (work_ok(work)) return;
    const char *cause = work->status == WORK_BAD_INPUT   ? work->error.text
                        : work->status == WORK_NO_MEMORY ? "the judge is out of memory"
                                                         : "the judge was interrupted";
    job->result = (Result){PROGRAM_JUDGE_ERROR, .hint = message_format("%s", cause)};
}
