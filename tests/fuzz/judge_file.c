/* An input file, then '@', then a program's output. A file's own output is all correct. */
#include "fuzz/fuzz.h"
#include "judge/cases.h"
#include "judge/output.h"

/* Returns how many rows are not correct. */
static int judge(Work *work, const Puzzle *puzzle, Span input, Span printed) {
    Cases cases;
    Output output;
    Grade grade;
    int faults = 0;
    cases_begin(work, puzzle, input, &cases);
    output_begin(work, printed, puzzle->numbers_cases ? cases.announced : 0, &output);
    for (int64_t answer; cases_next(&cases) && cases_solve(&cases, &answer);) {
        output_grade_case(&output, cases.number, answer, &grade);
        faults += grade.verdict != CORRECT;
    }
    if (!output_grade_strays(&output, &grade)) return faults;
    check_message(grade_hint(&grade));
    return faults + 1;
}

static void fuzz(Work *work, unsigned choice, Span text) {
    const Puzzle *puzzle = chosen_puzzle(choice);
    Span input = text_take_piece(work, &text, "@");
    Buffer right = buffer_new(work);
    Cases cases;
    if (!unicode_decode(work, &input) || !cases_begin(work, puzzle, input, &cases) ||
        !cases_write_output(&cases, &right))
        return;
    assert(judge(work, puzzle, input, buffer_span(&right)) == 0);
    unicode_decode(work, &text);
    judge(work, puzzle, input, text);
    assert(work_ok(work));
}
