/* Verdicts on what people submit. */
#ifndef GRIDPUZZLE_VERDICT_GRADE_H
#define GRIDPUZZLE_VERDICT_GRADE_H

#include "core/base/number.h"
#include "core/puzzle/puzzle.h"

/* Stored verdicts go stale when these change: the first for answers, and the second for programs.
 * Raise one whenever any verdict on an answer, or the points of any program, would change. */
enum { GRADER_VERSION = 4, JUDGE_VERSION = 2 };

typedef enum { CORRECT, WRONG, SUBOPTIMAL, ILLEGAL, MALFORMED, MISSING, JUDGE_ERROR } Verdict;

const char *verdict_name(Verdict verdict);

/* In place of an expected answer. */
enum { NOT_SOLVED = -2 };

typedef struct {
    Verdict verdict;
    int64_t expected; /* the answer, or NOT_SOLVED */
    bool has_got;     /* whether the submission has a number or a cost */
    int64_t got;      /* that number or cost */
    Phrase reason;    /* CORRECT and WRONG need none; read it through grade_hint or grade_detail */
} Grade;

/* Grades a number or a solution. `expected` is the problem's true answer, or NOT_SOLVED, in
 * which case it searches only if the verdict depends on that. */
bool grade_submission(Work *work, const Problem *problem, Number submission, int64_t expected,
                      Grade *grade);

/* CORRECT or WRONG. */
void grade_number(int64_t got, int64_t expected, Grade *grade);

/* A verdict that needs no comparing. */
void grade_as(Verdict verdict, int64_t expected, Grade *grade, const char *reason, ...)
    PRINTF_LIKE(4);

/* For the student. It never tells the answer, or which way it lies. Empty for CORRECT. */
Message grade_hint(const Catalog *catalog, const Grade *grade);

/* For staff. Empty for CORRECT. */
Message grade_detail(const Grade *grade);

#endif
