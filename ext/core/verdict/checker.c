#include "core/verdict/checker.h"

/* How many labels to make room for. A false count of cases must not cost memory. */
static int64_t most_labels(const Cases *cases) {
    enum { SHORTEST_CASE = 4 }; /* bytes; its size line alone takes as many */
    if (!cases->problem.puzzle->numbers_cases) return 0;
    return smaller(cases->announced, (int64_t)cases->lines.rest.size / SHORTEST_CASE + 1);
}

bool checker_begin(Work *work, const Puzzle *puzzle, Span input, Span printed, Checker *checker) {
    checker->work = work;
    checker->case_number = 0;
    return cases_begin(work, puzzle, input, &checker->cases) &&
           output_begin(work, printed, most_labels(&checker->cases), &checker->output);
}

bool checker_next(Checker *checker) {
    Cases *cases = &checker->cases;
    if (checker->case_number == STRAY_OUTPUT) return false;

    /* After the last case, whatever else was printed gets one grade. */
    if (!cases_next(cases)) {
        checker->case_number = STRAY_OUTPUT;
        return work_ok(checker->work) && output_grade_strays(&checker->output, &checker->grade);
    }

    int64_t expected;
    if (!cases_solve(cases, &expected)) return false;
    checker->case_number = cases->number;
    output_grade_case(&checker->output, cases->number, expected, &checker->grade);
    return work_ok(checker->work);
}
