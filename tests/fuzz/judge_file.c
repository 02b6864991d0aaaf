/* An input file, then '@', then a program's output. A file's own output is all correct. */
#include "fuzz/fuzz.h"
#include "judge/judging.h"

/* Returns how many rows are not correct. */
static int judge(Work *work, const Puzzle *puzzle, Span input, Span printed) {
    Judging judging;
    int faults = 0;
    judging_begin(work, puzzle, input, printed, &judging);
    while (judging_next(&judging)) {
        if (judging.grade.verdict == CORRECT) continue;
        check_message(grade_hint(&judging.grade));
        faults++;
    }
    return faults;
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
