#include "judge/grade.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "puzzle/problem.h"
#include "puzzle/replay.h"

static const char judge_error_hint[] = "this could not be graded, through no fault of yours";

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"correct",   "wrong",   "suboptimal", "illegal",
                                        "malformed", "missing", "judge_error"};
    return names[verdict];
}

static void set_verdict(Grade *grade, Verdict verdict, int64_t expected) {
    grade->verdict = verdict;
    grade->expected = expected;
    grade->has_got = false;
    grade->hint[0] = grade->detail[0] = '\0';
}

void grade_as(Verdict verdict, int64_t expected, Grade *grade, const char *hint, ...) {
    set_verdict(grade, verdict, expected);
    va_list arguments;
    va_start(arguments, hint);
    vsnprintf(grade->hint, sizeof grade->hint, hint, arguments);
    va_end(arguments);
    memcpy(grade->detail, grade->hint, sizeof grade->detail);
}

void grade_as_judge_error(const char *cause, Grade *grade) {
    grade_as(JUDGE_ERROR, NOT_SOLVED, grade, "%s", judge_error_hint);
    snprintf(grade->detail, sizeof grade->detail, "%s", cause);
}

void grade_number(int64_t got, int64_t expected, Grade *grade) {
    set_verdict(grade, got == expected ? CORRECT : WRONG, expected);
    grade->has_got = true;
    grade->got = got;
}

void grade_explain(const Puzzle *puzzle, Grade *grade) {
    if (grade->verdict == WRONG)
        snprintf(grade->hint, sizeof grade->hint, "that is not the answer");
    else if (grade->verdict == SUBOPTIMAL)
        snprintf(grade->hint, sizeof grade->hint, "the %s is legal, but it is not a best one",
                 puzzle->solution_noun);
    else
        return;
    snprintf(grade->detail, sizeof grade->detail, "expected %" PRId64 ", got %" PRId64,
             grade->expected, grade->got);
}

static void grade_cost(const Puzzle *puzzle, int64_t cost, int64_t expected, Grade *grade) {
    grade_number(cost, expected, grade);
    if (expected == UNREACHABLE || cost < expected) {
        grade->verdict = JUDGE_ERROR;
        snprintf(grade->hint, sizeof grade->hint, "%s", judge_error_hint);
        snprintf(grade->detail, sizeof grade->detail,
                 "a legal %s costs %" PRId64 ", which beats the expected answer, %" PRId64,
                 puzzle->solution_noun, cost, expected);
    } else if (cost > expected) {
        grade->verdict = SUBOPTIMAL;
    }
}

static int64_t answer(Work *work, const Problem *problem, int64_t expected) {
    return expected == NOT_SOLVED ? problem_solve(work, problem) : expected;
}

static void grade_solution(Work *work, const Problem *problem, Span text, int64_t expected,
                           Grade *grade) {
    Replay replay;
    if (!replay_run(work, problem, &text, false, &replay)) return;
    if (replay.outcome == LEGAL)
        grade_cost(problem->puzzle, replay.cost, answer(work, problem, expected), grade);
    else if (replay.outcome == BREAKS_RULES)
        grade_as(ILLEGAL, expected, grade, "%s", replay.reason);
    else
        grade_as(MALFORMED, expected, grade, "%s is neither a whole number nor a %s: %s",
                 text_quote(text).text, problem->puzzle->solution_noun, replay.reason);
}

bool grade_submission(Work *work, const Problem *problem, Number submission, int64_t expected,
                      Grade *grade) {
    switch (submission.kind) {
    case NUMBER_WHOLE:
        grade_number(submission.value, answer(work, problem, expected), grade);
        break;
    case NUMBER_ABSENT: grade_as(MISSING, expected, grade, "no answer was given"); break;
    case NUMBER_HUGE:
        grade_as(MALFORMED, expected, grade, "%s does not fit in 64 bits",
                 number_quote(submission).text);
        break;
    default: grade_solution(work, problem, submission.text, expected, grade);
    }
    return work_ok(work);
}
