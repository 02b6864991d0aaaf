/* A program is first run as a contest would run it. Only if it fails in `basics` is anything
 * conceded to it, since help can break a right program: a common template switches to files if
 * input.txt is there. The ways are tried from the least conceded to the most, and the first that
 * passes counts.
 *
 *     Its project         if it does not compile alone, or if a script crashes
 *     Another standard    if it has not compiled yet
 *     The input as a file if its text has what could be a file's name
 *     The answer from the file that it wrote, likewise
 *     Our starter         if it crashes, and its language has one that could help
 */
#include "core/base/text.h"
#include "runner/job.h"

typedef struct {
    Job *job;
    Program *best;
    int progress;      /* of the best; 0 if it has not compiled */
    bool has_crashed;  /* the best, as it would for want of a module */
    Message complaint; /* of the best's compiler, or the exception that has ended it */
    bool has_passed;
    bool has_run_out; /* the last, of time or memory */
} Trying;

/* A thread may die of an error while its program ends well. */
static bool is_crash(const Trial *failure) {
    return failure && (failure->verdict == PROGRAM_RUNTIME_ERROR ||
                       (failure->verdict == PROGRAM_MALFORMED && failure->run.last_errors.size));
}

static Message complaint_of(const Program *program, const Trial *failure) {
    if (failure) return last_exception(&program->toolchain->language->exceptions, &failure->run);
    Span words = program->refusal.diagnostics;
    text_take_piece(program->products.work, &words, "error: ");
    return text_shown(text_take_line(program->products.work, &words));
}

static Trying standing_of(Job *job, Program *program, int passed, const Trial *failure) {
    return (Trying){job,
                    program,
                    program_has_compiled(program) ? progress_of(passed, failure) : 0,
                    is_crash(failure),
                    complaint_of(program, failure),
                    passed && !failure,
                    failure && verdict_runs_out(failure->verdict)};
}

/* The program that has compiled with the same project and standard, or NULL. */
static const Program *find_built(const Job *job, Way way) {
    for (const Program *each = job->tried; each < job->tried + job->tried_count; each++)
        if (each->products.count && each->sources.way.has_project == way.has_project &&
            each->sources.way.standard == way.standard)
            return each;
    return NULL;
}

static bool could_help(const Trying *trying, Way way) {
    const Candidate *candidate = &trying->job->submission->candidate;
    const Language *language = candidate->language;
    if (way.has_project && !candidate->project.count) return false;
    const Standard *standard = &language->standards[way.standard];
    if (way.standard && (!standard->word || standard->needs_project > way.has_project))
        return false;
    if (way.has_starter && !(language->starter_note && trying->has_crashed)) return false;
    if (way.files == ANSWER_FROM_FILE && trying->has_run_out) return false;
    if (way.files != STREAMS_ALONE || way.has_starter) return find_built(trying->job, way) != NULL;

    if (!trying->progress) return trying->best->refusal.is_by_compiler;
    return way.has_project && !language->needs_main && trying->has_crashed &&
           way.standard == trying->best->sources.way.standard;
}

/* Of two that fail alike, the one that had what it lacked before shows the true fault. */
static bool tells_more(const Trying *old, const Trying *new, const Trial *failure) {
    const Way best = old->best->sources.way, way = new->best->sources.way;
    if (way.has_starter) return false;
    if (way.files != STREAMS_ALONE)
        return way.files == INPUT_AS_FILE && failure && *failure->run.file_read.text;
    return way.has_project && !best.has_project && way.standard == best.standard &&
           strcmp(old->complaint.text, new->complaint.text) != 0;
}

static void try_way(Trying *trying, Way way) {
    Job *job = trying->job;
    Work *work = &job->work;
    const Exercise *exercise = job->submission->exercise;
    Program *program = &job->tried[job->tried_count];
    const bool is_sound = program_compile(work, job->tried->toolchain, &job->submission->candidate,
                                          way, exercise->limits, find_built(job, way), program);
    const bool lacks_names = way.files != STREAMS_ALONE && !program->sources.inputs.count;
    job->tried_count += !lacks_names;
    if (!is_sound || lacks_names) return;

    const Runner runner = program_runner(program);
    const Mark mark = work->mark;
    int passed = 0;
    Trial trial;
    const Trial *failure = NULL;
    while (program_has_compiled(program) && !failure && passed < count_basics(exercise)) {
        const Span input = buffer_span(&exercise->tests[passed].input);
        if (!trial_run(work, &runner, exercise->puzzle, input, runner.limits, &trial)) return;
        if (trial.verdict == PROGRAM_CORRECT)
            passed++;
        else
            failure = &trial;
    }

    const Trying new = standing_of(job, program, passed, failure);
    if (new.progress > trying->progress ||
        (new.progress == trying->progress &&tells_more(trying, &new, failure)))
        *trying = new;
    trying->has_run_out = new.has_run_out;
    work_rewind(work, mark);
}

/* Counts through all the ways as through a number, whose lowest digit is the project. */
static bool next_way(Way *way) {
    if ((way->has_project = !way->has_project)) return true;
    if ((way->standard = (way->standard + 1) % COUNT_OF(languages->standards))) return true;
    if ((way->files = (way->files + 1) % (ANSWER_FROM_FILE + 1))) return true;
    return way->has_starter = !way->has_starter;
}

bool job_concede(Job *job) {
    if (!job->program || job->tried_count > 1 || !work_ok(&job->work)) return false;
    int passed = 0;
    const Trial *failure = job_can_be_tested(job) ? job_first_failure(job, &passed) : NULL;
    if (passed >= count_basics(job->submission->exercise)) return false;

    Trying trying = standing_of(job, job->program, passed, failure);
    for (Way way = {0}; !trying.has_passed && work_ok(&job->work) && next_way(&way);)
        if (job->tried_count < MOST_WAYS && could_help(&trying, way)) try_way(&trying, way);
    if (trying.best == job->program || !work_ok(&job->work)) return false;

    job_use(job, trying.best);
    return true;
}
