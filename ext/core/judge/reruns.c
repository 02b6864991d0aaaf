#include "core/judge/reruns.h"

#include "core/verdict/cases.h"

/* `replies` is NULL for a test that was passed. */
static void add_evidence(Reruns *reruns, Span input, const Reply *replies) {
    Work *work = reruns->work;
    const Mark mark = work->mark;
    Cases cases;
    if (!cases_begin(work, reruns->puzzle, input, &cases)) return;

    for (int64_t answer; cases_next(&cases) && cases_solve(&cases, &answer);) {
        const Number got = replies ? number_as_typed(work, replies[cases.number - 1].printed)
                                   : (Number){NUMBER_WHOLE, answer};
        if (got.kind != NUMBER_ABSENT) evidence_add(work, &reruns->evidence, &cases.problem, got);
    }
    work_rewind(work, mark);
}

void reruns_note_passed(Reruns *reruns, Span input) { add_evidence(reruns, input, NULL); }

void reruns_note_trial(Reruns *reruns, const Trial *trial) {
    if (run_succeeded(&trial->run) && !trial->has_stray_output)
        add_evidence(reruns, trial->input, trial->replies);
}

/* At one case a run, the same search takes far more runs. */
static bool takes_many_cases(const Puzzle *puzzle) { return puzzle->contest.most_cases > 1; }

Reruns reruns_new(Work *work, const Runner *runner, const Puzzle *puzzle) {
    return (Reruns){work,
                    runner,
                    puzzle,
                    .grids_a_run = takes_many_cases(puzzle) ? 500 : 1,
                    .budget_ms = takes_many_cases(puzzle) ? 1100 : 5000,
                    .evidence = evidence_new(work, puzzle)};
}

void reruns_add_naming_budget(Reruns *reruns) {
    reruns->budget_ms =
        larger(0, reruns->budget_ms) + (takes_many_cases(reruns->puzzle) ? 200 : 3000);
}

bool reruns_have_budget(const Reruns *reruns) { return reruns->budget_ms > 0; }

/* The file is in scratch memory. */
static Span write_file(Work *work, Grids grids) {
    Buffer text = buffer_new(work);
    cases_write_head(grids.each->puzzle, grids.count, &text);
    for (int i = 0; i < grids.count; i++) {
        const Mark mark = work->mark;
        Problem problem;
        if (sketch_to_problem(&grids.each[i], &problem)) cases_write_case(work, &problem, &text);
        work_rewind(work, mark);
    }

    const Span file = text_copy(work, buffer_span(&text));
    buffer_free(&text);
    return file;
}

bool reruns_try(Reruns *reruns, Grids grids, Trial *trial) {
    enum { LEAST_MS = 400, SANDBOX_MS = 10 };
    Work *work = reruns->work;
    const Mark mark = work->mark;

    /* A run that hangs may not spend much more than is left. The first run gets the full limit. */
    Limits limits = reruns->runner->limits;
    if (reruns->has_run)
        limits.cpu_ms = smaller(limits.cpu_ms, larger(LEAST_MS, reruns->budget_ms));

    const Span input = write_file(work, grids);
    if (!work_ok(work) || !trial_run(work, reruns->runner, reruns->puzzle, input, limits, trial)) {
        work_rewind(work, mark);
        return false;
    }

    const Run *run = &trial->run;
    reruns->has_run = true;
    reruns->budget_ms -=
        run->ending == ASLEEP_TOO_LONG ? 2 * limits.cpu_ms : run->cpu_us / 1000 + SANDBOX_MS;
    reruns_note_trial(reruns, trial);
    return work_ok(work);
}
