#include "core/verdict/grade.h"

#include <inttypes.h>

#include "core/puzzle/puzzle.h"
#include "core/puzzle/replay.h"

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {"correct",   "wrong",   "suboptimal", "illegal",
                                        "malformed", "missing", "judge_error"};
    return names[verdict];
}

void grade_as(Verdict verdict, int64_t expected, Grade *grade, const char *reason, ...) {
    assert(verdict != CORRECT && verdict != WRONG);
    va_list arguments;
    va_start(arguments, reason);
    *grade = (Grade){verdict, expected, .reason = phrase_of_list(reason, arguments)};
    va_end(arguments);
}

void grade_number(int64_t got, int64_t expected, Grade *grade) {
    grade->verdict = got == expected ? CORRECT : WRONG;
    grade->expected = expected;
    grade->has_got = true;
    grade->got = got;
    grade->reason.format.text[0] = '\0';
}

Message grade_hint(const Catalog *catalog, const Grade *grade) {
    const char *usual = grade->verdict == WRONG ? "that is not the answer"
                        : grade->verdict == JUDGE_ERROR
                            ? "this could not be graded, through no fault of yours"
                            : NULL;
    if (grade->verdict == CORRECT) return (Message){""};
    return usual ? message_format("%s", translated(catalog, usual))
                 : phrase_in(catalog, &grade->reason);
}

Message grade_detail(const Grade *grade) {
    if (grade->verdict != WRONG && grade->verdict != SUBOPTIMAL)
        return phrase_in(NULL, &grade->reason);
    return message_format("expected %" PRId64 ", got %" PRId64, grade->expected, grade->got);
}

/* Grades a legal solution by what it costs. */
static void grade_cost(const char *noun, int64_t cost, int64_t expected, Grade *grade) {
    grade_number(cost, expected, grade);
    if (cost > expected) {
        grade->verdict = SUBOPTIMAL;
        grade->reason = phrase("the %s is legal, but it is not a best one", noun);
    }
}

static int64_t answer(Work *work, const Problem *problem, int64_t expected) {
    return expected == NOT_SOLVED ? problem_solve(work, problem) : expected;
}

static void grade_solution(Work *work, const Problem *problem, Span text, int64_t expected,
                           Grade *grade) {
    const char *noun = in_words(work, problem->puzzle->solution_noun);
    Replay replay;
    if (!replay_run(work, problem, &text, false, &replay)) return;

    if (replay.outcome == LEGAL)
        grade_cost(noun, replay.cost, answer(work, problem, expected), grade);
    else if (replay.outcome == BREAKS_RULES)
        grade_as(ILLEGAL, expected, grade, "%s", replay.reason.text);
    else if (replay.outcome == A_NUMBER)
        grade_as(MALFORMED, expected, grade,
                 "%s is not a whole number; send just one, with no words or units",
                 text_quote(text).text);
    else
        grade_as(MALFORMED, expected, grade, "%s is neither a whole number nor a %s: %s",
                 text_quote(text).text, noun, replay.reason.text);
}

bool grade_submission(Work *work, const Problem *problem, Number submission, int64_t expected,
                      Grade *grade) {
    assert(expected >= NOT_SOLVED);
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
