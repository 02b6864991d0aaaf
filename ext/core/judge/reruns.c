#include "core/judge/reruns.h"

#include "core/verdict/cases.h"

/* `replies` is NULL for a test that was passed. */
static void add_evidence(Reruns *reruns, Span input, const Reply *replies) {
    Work *work = reruns->work;
    const Mark mark = work->mark;
    Cases cases;
    if (!cases_begin(work, reruns->exercise->puzzle, input, &cases)) return;

    for (int64_t answer; cases_next(&cases) && cases_solve(&cases, &answer);) {
        const Number got = replies ? number_as_typed(work, replies[cases.number - 1].printed)
                                   : (Number){NUMBER_WHOLE, answer};
        if (got.kind != NUMBER_ABSENT) evidence_add(work, &reruns->evidence, &cases.problem, got);
    }
    work_rewind(work, mark);
}

static void add_trial(Reruns *reruns, const Trial *trial) {
    if (run_succeeded(&trial->run) && !trial->has_stray_output)
        add_evidence(reruns, trial->input, trial->replies);
}

Reruns reruns_begin(Work *work, const Runner *runner, const Exercise *exercise, int failed,
                    const Trial *failure) {
    /* At one case a run, the same search takes far more runs. */
    const bool takes_many = exercise->puzzle->contest.most_cases > 1;
    Reruns reruns = {work,
                     runner,
                     exercise,
                     .grids_a_run = takes_many ? 500 : 1,
                     .budget_ms = takes_many ? 1100 : 5000,
                     .reserve_ms = takes_many ? 200 : 3000,
                     .evidence = evidence_new(work, exercise->puzzle)};

    for (int i = 0; i < failed; i++)
        add_evidence(&reruns, buffer_span(&exercise->tests[i].input), NULL);
    add_trial(&reruns, failure);
    return reruns;
}

/* The file is in scratch memory. */
static Span write_file(Work *work, const Sketch *grids, int count) {
    Buffer text = buffer_new(work);
    cases_write_head(grids->puzzle, count, &text);
    for (int i = 0; i < count; i++) {
        const Mark mark = work->mark;
        Problem problem;
        if (sketch_to_problem(&grids[i], &problem)) cases_write_case(work, &problem, &text);
        work_rewind(work, mark);
    }

    const Span file = text_copy(work, buffer_span(&text));
    buffer_free(&text);
    return file;
}

bool reruns_try(Reruns *reruns, const Sketch *grids, int count, Trial *trial) {
    enum { LEAST_MS = 400, SANDBOX_MS = 10 };
    Work *work = reruns->work;
    const Exercise *exercise = reruns->exercise;

    /* A run that hangs may not spend much more than is left. The first run gets the full limit. */
    Limits limits = reruns->runner->limits;
    if (reruns->runs++) limits.cpu_ms = smaller(limits.cpu_ms, larger(LEAST_MS, reruns->budget_ms));
    const Span input = write_file(work, grids, count);
    if (!work_ok(work) || !trial_run(work, reruns->runner, exercise->puzzle, input, limits, trial))
        return false;

    const Run *run = &trial->run;
    reruns->budget_ms -=
        run->ending == ASLEEP_TOO_LONG ? 2 * limits.cpu_ms : run->cpu_us / 1000 + SANDBOX_MS;
    add_trial(reruns, trial);
    return work_ok(work);
}
