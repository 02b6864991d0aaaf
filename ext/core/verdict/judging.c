#include "core/verdict/judging.h"

/* How many labels to make room for. A false count of cases must not cost memory. */
static int64_t most_labels(const Cases *cases) {
    enum { SHORTEST_CASE = 4 }; /* bytes; its size line alone takes as many */
    if (!cases->problem.puzzle->numbers_cases) return 0;
    return smaller(cases->announced, (int64_t)cases->lines.rest.size / SHORTEST_CASE + 1);
}

bool judging_begin(Work *work, const Puzzle *puzzle, Span input, Span printed, Judging *judging) {
    judging->work = work;
    judging->case_number = 0;
    return cases_begin(work, puzzle, input, &judging->cases) &&
           output_begin(work, printed, most_labels(&judging->cases), &judging->output);
}

bool judging_next(Judging *judging) {
    Cases *cases = &judging->cases;
    if (judging->case_number == STRAY_OUTPUT) return false;

    /* After the last case, whatever else was printed gets one grade. */
    if (!cases_next(cases)) {
        judging->case_number = STRAY_OUTPUT;
        return work_ok(judging->work) && output_grade_strays(&judging->output, &judging->grade);
    }

    int64_t expected;
    if (!cases_solve(cases, &expected)) return false;
    judging->case_number = cases->number;
    output_grade_case(&judging->output, cases->number, expected, &judging->grade);
    return work_ok(judging->work);
}
