#include "core/judge/judge.h"

#include "core/base/text.h"
#include "core/puzzle/puzzle.h"
#include "core/verdict/cases.h"

Result result_new(Work *work, ProgramVerdict verdict, Phrase reason) {
    const Buffer empty = buffer_new(work);
    return (Result){verdict,
                    .reason = {reason},
                    .diagnostics = empty,
                    .notes.work = work,
                    .finding = {.passes = empty, .facts.work = work},
                    .counterexample = {empty, .printed = empty},
                    .transcript = {empty, empty, empty, .last_words = empty}};
}

void judge_begin(Judge *judge, Work *work, const Exercise *exercise, Runner runner,
                 bool finds_counterexample) {
    assert(exercise->count > 0);
    *judge = (Judge){work,
                     exercise,
                     runner,
                     finds_counterexample,
                     .stage = JUDGE_TESTING,
                     .result = result_new(work, PROGRAM_CORRECT, (Phrase){.size = 0})};
    judge->result.transcript.sources = runner.sources;
}

static void note_run(Judge *judge, const Run *run) {
    Result *result = &judge->result;
    result->has_run = true;
    result->cpu_ms = larger(result->cpu_ms, (run->cpu_us + 500) / 1000);
    result->memory_kb = larger(result->memory_kb, run->memory_kb);
    if (!*run->file_read.text || judge->has_read_file) return;

    judge->has_read_file = true;
    ARRAY_ADD(&result->notes, phrase("it reads the file %s, which a real judge would not give it",
                                     text_quote(span_of(run->file_read.text)).text));
}

/* Each stage gets a budget of its own, as a count of runs. */
static void enter(Judge *judge, JudgeStage stage, int runs) {
    judge->stage = stage;
    judge->bench.reruns.budget.runs = 0;
    budget_add(&judge->bench.reruns.budget, &judge->runner,
               (int64_t)runs * judge->runner.usual_run_ms);
}

/* The whole test stands as the counterexample, until a smaller one fails. */
static void begin_experiments(Judge *judge, const Trial *failure) {
    Result *result = &judge->result;
    judge->bench =
        (Bench){reruns_new(judge->work, &judge->runner, judge->exercise->puzzle, failure->verdict),
                failure->verdict, &result->finding, &result->counterexample, &result->transcript};
    Reruns *reruns = &judge->bench.reruns;
    for (int i = 0; i < result->passed; i++)
        reruns_note_passed(reruns, buffer_span(&judge->exercise->tests[i].input));
    reruns_note_trial(reruns, failure);
    counterexample_keep(&result->counterexample, failure);
    reruns->keeps_limits = verdict_runs_out(failure->verdict);
    if (!grids_of_trial(reruns, failure, &judge->test)) return;

    /* One that has hung on a tiny test would only do so again. */
    growth_begin(&judge->growth, judge->test);
    enter(judge,
          reruns->keeps_limits && judge->growth.has_failed_alone ? JUDGE_GROWING : JUDGE_RULES,
          MOST_CORRIDORS + 8);
}

void judge_take_test(Judge *judge, const Trial *trial) {
    assert(judge->stage == JUDGE_TESTING);
    Result *result = &judge->result;
    note_run(judge, &trial->run);
    transcript_keep(&result->transcript, trial);
    if (trial->verdict == PROGRAM_CORRECT) {
        if (++result->passed == judge->exercise->count) judge->stage = JUDGE_DONE;
        return;
    }

    result->verdict = trial->verdict;
    result->reason = trial->reason;
    judge->stage = JUDGE_DONE;
    if (trial->run.ending == OVER_TIME || trial->run.ending == OVER_MEMORY)
        result->finding.mistake = slow_mistake(judge->work, judge->exercise->puzzle, trial->input);
    if (judge->finds_counterexample &&
        (trial_fault_is_in_a_case(trial) || verdict_runs_out(trial->verdict)))
        begin_experiments(judge, trial);
}

void judge_take_warnings(Judge *judge, Span warnings) {
    while (warnings.size && judge->result.verdict != PROGRAM_CORRECT && work_ok(judge->work)) {
        const Span line = text_take_line(judge->work, &warnings);
        if (span_holds(line, "[-Wreturn-type]") && span_holds(line, "non-void"))
            excerpt_add(&judge->result.diagnostics, line, false, span_of(""));
    }
}

/* It gets little time, since a program may well hang on another puzzle's input. */
void judge_try_other_puzzles(Judge *judge) {
    Work *work = judge->work;
    const Limits brief = {judge->runner.limits.cpu_ms / 8, judge->runner.limits.memory_kb};
    for (const Puzzle *const *other = all_puzzles; *other && !judge->result.passed; other++) {
        Buffer input = buffer_new(work), output = buffer_new(work);
        Trial trial;
        if (strcmp((*other)->kind, judge->exercise->puzzle->kind) != 0 &&
            cases_write_example(*other, &input, &output) &&
            trial_run(work, &judge->runner, *other, buffer_span(&input), brief, &trial) &&
            trial.verdict == PROGRAM_CORRECT)
            ARRAY_ADD(&judge->result.notes,
                      phrase("it answers the example of '%s' rightly, so it may be for that puzzle",
                             (*other)->kind));
    }
}

/* Each of these is false if a run is pending, or on failure. Else it has chosen the next stage. */

static bool go_on_testing(Judge *judge) {
    const Span input = buffer_span(&judge->exercise->tests[judge->result.passed].input);
    Trial trial;
    if (!trial_run(judge->work, &judge->runner, judge->exercise->puzzle, input,
                   judge->runner.limits, &trial))
        return false;
    judge_take_test(judge, &trial);
    return true;
}

static bool go_on_with_rules(Judge *judge) {
    Bench *bench = &judge->bench;
    if (!corridors_continue(&judge->corridors, bench)) return false;
    if (bench->finding->family) {
        bench->finding->mistake = NULL;
        if (verdict_runs_out(bench->verdict))
            ARRAY_ADD(&bench->finding->facts,
                      phrase_of_words(judge->exercise->puzzle->statement->check_speed));
        enter(judge, JUDGE_NAMING, NAMING_QUESTIONS);
        return true;
    }

    if (judge->corridors.next == judge->corridors.count)
        ARRAY_ADD(&bench->finding->facts,
                  phrase("It is right on every corridor, which is a grid with one way through."));
    reruns_add_search_budget(&bench->reruns);
    judge->stage = verdict_runs_out(bench->verdict) ? JUDGE_GROWING : JUDGE_SEARCHING;
    if (judge->corridors.endless)
        growth_begin(&judge->growth, (Grids){judge->corridors.endless, 1});
    search_begin(&judge->search, &bench->reruns, judge->test, bench->found, bench->transcript);
    return true;
}

static bool go_on_searching(Judge *judge) {
    enum { RUNS = 40 };
    Search *search = &judge->search;
    if (!search_continue(search)) return false;
    if (search_has_grid(search)) {
        pruning_begin(&judge->pruning, &search->best);
        enter(judge, JUDGE_PRUNING, RUNS);
    } else {
        leftover_begin(&judge->leftover, &judge->bench, judge->test);
        enter(judge, JUDGE_LEFTOVER, RUNS);
    }
    return true;
}

static void tell_if_too_low(Judge *judge) {
    const Counterexample *found = &judge->result.counterexample;
    if (found->verdict == PROGRAM_WRONG && !answer_is_too_high(judge->work, found))
        ARRAY_ADD(
            &judge->result.finding.facts,
            phrase("Its answer is lower than any legal route's, if there is one at all. So it "
                   "allows a move that the rules forbid, or loses a part of a route's cost."));
}

static bool go_on_with_pruning(Judge *judge) {
    if (!pruning_continue(&judge->pruning, &judge->bench)) return false;
    if (!judge->result.finding.family) tell_if_too_low(judge);
    enter(judge, JUDGE_NAMING, NAMING_QUESTIONS);
    return true;
}

/* A known mistake of rules can look like one of pruning, as when more cuts than trees defeat it. */
static bool go_on_naming(Judge *judge) {
    Finding *finding = &judge->result.finding;
    if (!naming_continue(&judge->naming, &judge->bench)) return false;
    if (finding->mistake && finding->family == OF_PRUNING) finding->family = NO_FAMILY;
    judge->stage = JUDGE_DONE;
    return true;
}

static bool go_on_with_leftover(Judge *judge) {
    if (!leftover_continue(&judge->leftover, &judge->bench)) return false;
    judge->stage = JUDGE_DONE;
    return true;
}

static bool go_on_growing(Judge *judge) {
    if (!growth_continue(&judge->growth, &judge->bench)) return false;
    judge->stage = JUDGE_DONE;
    return true;
}

bool judge_continue(Judge *judge) {
    static bool (*const go_on[])(Judge *) = {
        go_on_testing,       go_on_with_rules, go_on_searching, go_on_with_pruning,
        go_on_with_leftover, go_on_naming,     go_on_growing};
    while (judge->stage != JUDGE_DONE && work_ok(judge->work))
        if (!go_on[judge->stage](judge) && work_ok(judge->work)) return false;

    /* Once a test has failed the verdict stands, whatever becomes of the experiments. */
    if (judge->stage != JUDGE_TESTING) work_forgive(judge->work);
    if (work_ok(judge->work)) judge->stage = JUDGE_DONE;

    Finding *finding = &judge->result.finding;
    if (finding->family != OF_PRUNING) finding->passes.size = 0;
    return true;
}
