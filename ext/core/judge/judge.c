#include "core/judge/judge.h"

#include "core/base/text.h"
#include "core/judge/meeting.h"
#include "core/verdict/cases.h"

void judge_begin(Judge *judge, Work *work, const Exercise *exercise, Runner runner,
                 bool finds_counterexample) {
    assert(exercise->count > 0);
    *judge = (Judge){work,
                     exercise,
                     runner,
                     finds_counterexample,
                     .stage = JUDGE_TESTING,
                     .result = {.diagnostics = buffer_new(work),
                                .notes = buffer_new(work),
                                .transcript = transcript_new(work)}};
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

Message hint_for_test(const Exercise *exercise, int index, const Trial *failure) {
    return message_format("test %d (%s): %s", index + 1, exercise->tests[index].purpose,
                          failure->reason.text);
}

static void explain(Judge *judge, const Trial *failure) {
    Result *result = &judge->result;
    result->verdict = failure->verdict;
    result->hint = hint_for_test(judge->exercise, result->passed, failure);

    if (failure->run.ending == OVER_TIME || failure->run.ending == OVER_MEMORY)
        result->cause =
            cause_named(slow_mistake(judge->work, judge->exercise->puzzle, failure->input));
}

static void note_run(Judge *judge, const Run *run) {
    Result *result = &judge->result;
    result->has_run = true;
    result->cpu_ms = larger(result->cpu_ms, (run->cpu_us + 500) / 1000);
    result->memory_kb = larger(result->memory_kb, run->memory_kb);
    if (!*run->file_read.text || judge->has_read_file) return;

    judge->has_read_file = true;
    buffer_printf(&result->notes, "it reads the file %s, which a real judge would not give it\n",
                  text_quote(span_of(run->file_read.text)).text);
}

static bool begin_search(Judge *judge, const Trial *failure) {
    for (int i = 0; i < judge->result.passed; i++)
        reruns_note_passed(&judge->reruns, buffer_span(&judge->exercise->tests[i].input));
    reruns_note_trial(&judge->reruns, failure);
    return search_begin(&judge->search, &judge->reruns, failure, &judge->result.counterexample,
                        &judge->result.transcript);
}

void judge_take_test(Judge *judge, const Trial *trial) {
    assert(judge->stage == JUDGE_TESTING);
    note_run(judge, &trial->run);
    transcript_keep(&judge->result.transcript, trial);
    if (trial->verdict == PROGRAM_CORRECT) {
        if (++judge->result.passed == judge->exercise->count) judge->stage = JUDGE_DONE;
        return;
    }

    explain(judge, trial);
    judge->stage = JUDGE_DONE;
    if (!judge->finds_counterexample) return;

    Result *result = &judge->result;
    judge->reruns =
        reruns_new(judge->work, &judge->runner, judge->exercise->puzzle, trial->verdict);
    if (trial_fails_on_a_case(trial) && begin_search(judge, trial)) judge->stage = JUDGE_SEARCHING;
    if (trial_runs_out(trial) && growth_begin(&judge->growth, &judge->reruns, trial,
                                              &result->counterexample, &result->transcript))
        judge->stage = JUDGE_GROWING;
}

static void show_meeting(Judge *judge) {
    Cause *cause = &judge->result.cause;
    const Number got =
        number_as_printed(judge->work, buffer_span(&judge->result.counterexample.printed));
    Problem problem;
    if (cause->family == OF_STATE && got.kind == NUMBER_WHOLE &&
        sketch_to_problem(&judge->search.best, &problem))
        cause->on_counterexample =
            meeting_in_words(judge->work, &problem, cause->nearest->searches, got.value);
}

/* Each of the next four is false if a run is pending, or on failure. */

static bool go_on_testing(Judge *judge) {
    const Span input = buffer_span(&judge->exercise->tests[judge->result.passed].input);
    Trial trial;
    if (!trial_run(judge->work, &judge->runner, judge->exercise->puzzle, input,
                   judge->runner.limits, &trial))
        return false;
    judge_take_test(judge, &trial);
    return true;
}

static bool go_on_searching(Judge *judge) {
    if (!search_continue(&judge->search)) return false;

    /* No known mistake crashes, or lets one case affect another. */
    const bool may_be_known =
        search_has_grid(&judge->search) && judge->result.verdict != PROGRAM_RUNTIME_ERROR;
    judge->stage =
        may_be_known && naming_begin(&judge->naming, &judge->reruns) ? JUDGE_NAMING : JUDGE_DONE;
    return true;
}

static bool go_on_naming(Judge *judge) {
    if (!naming_continue(&judge->naming)) return false;
    judge->result.cause = judge->naming.cause;
    show_meeting(judge);
    judge->stage = JUDGE_DONE;
    return true;
}

static bool go_on_growing(Judge *judge) {
    if (!growth_continue(&judge->growth)) return false;
    judge->result.cause = growth_cause(&judge->growth, judge->result.cause.mistake);
    judge->stage = JUDGE_DONE;
    return true;
}

bool judge_continue(Judge *judge) {
    static bool (*const go_on[])(Judge *) = {go_on_testing, go_on_searching, go_on_naming,
                                             go_on_growing};
    while (judge->stage != JUDGE_DONE && work_ok(judge->work))
        if (!go_on[judge->stage](judge) && work_ok(judge->work)) return false;

    /* Once a test has failed the verdict stands, whatever becomes of the search. */
    if (judge->stage != JUDGE_TESTING) work_forgive(judge->work);
    if (work_ok(judge->work)) judge->stage = JUDGE_DONE;
    return true;
}
