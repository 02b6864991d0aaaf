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
        if (got.kind != NUMBER_ABSENT && !span_is(got.text, NO_REPLY))
            evidence_add(work, &reruns->evidence, &cases.problem, got);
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

/* `run_each` tells only answers, so it cannot sift for a crash. */
static int count_grids_a_run(const Runner *runner, const Puzzle *puzzle, ProgramVerdict verdict) {
    enum { CASES_A_FILE = 500, FILES_A_PROCESS = 24 };
    if (takes_many_cases(puzzle)) return CASES_A_FILE;
    return runner->run_each && verdict == PROGRAM_WRONG ? FILES_A_PROCESS : 1;
}

Reruns reruns_new(Work *work, const Runner *runner, const Puzzle *puzzle, ProgramVerdict verdict) {
    return (Reruns){work, runner, puzzle, count_grids_a_run(runner, puzzle, verdict),
                    .evidence = evidence_new(work, puzzle)};
}

void reruns_add_search_budget(Reruns *reruns) {
    reruns->budget.runs = 0;
    budget_add(&reruns->budget, reruns->runner, takes_many_cases(reruns->puzzle) ? 1100 : 5000);
}

/* The file is in scratch memory. */
static Span write_file(Work *work, Grids grids) {
    Buffer text = buffer_new(work);
    cases_write_head(grids.each->puzzle, grids.count, &text);
    for (int i = 0; i < grids.count; i++) {
        const Mark mark = work->mark;
        Problem problem;
        if (i > 0 && !takes_many_cases(grids.each->puzzle)) buffer_add_char(&text, '\n');
        if (sketch_to_problem(&grids.each[i], &problem)) cases_write_case(work, &problem, &text);
        work_rewind(work, mark);
    }

    return text_keep(&text);
}

bool reruns_try(Reruns *reruns, Grids grids, Trial *trial) {
    Work *work = reruns->work;
    const Mark mark = work->mark;

    const Limits limits = reruns->keeps_limits ? reruns->runner->limits
                                               : budget_limits(reruns->budget, reruns->runner);
    Runner runner = *reruns->runner;
    if (grids.count > 1 && !takes_many_cases(reruns->puzzle)) runner.run = runner.run_each;

    const Span input = write_file(work, grids);
    if (!work_ok(work) || !trial_run(work, &runner, reruns->puzzle, input, limits, trial)) {
        work_rewind(work, mark);
        return false;
    }

    budget_spend(&reruns->budget, limits, &trial->run);
    reruns_note_trial(reruns, trial);
    return work_ok(work);
}
