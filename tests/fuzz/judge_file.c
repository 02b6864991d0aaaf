/* An input file, then '@', then a program's output. A file's own output is all correct. A valid
 * file is one that would be written back just as it is. */
#include "core/verdict/checker.h"
#include "core/verdict/validate.h"
#include "fuzz/fuzz.h"

/* Returns how many rows are not correct. */
static int judge(Work *work, const Puzzle *puzzle, Span input, Span printed) {
    Checker checker;
    int faults = 0;
    checker_begin(work, puzzle, input, printed, &checker);
    while (checker_next(&checker)) {
        if (checker.grade.verdict == CORRECT) continue;
        check_message(grade_hint(NULL, &checker.grade).text);
        faults++;
    }
    return faults;
}

static void validate(Work *work, const Puzzle *puzzle, Span input) {
    Validation validation;
    bool is_valid = validation_begin(work, puzzle, input, &validation);
    for (; validation_next(&validation); is_valid = false)
        check_message(validation.breach->problem.text);
    assert(work_ok(work));
    if (!is_valid) return;

    Cases cases;
    Buffer copy = buffer_new(work);
    cases_begin(work, puzzle, input, &cases);
    cases_write_head(puzzle, cases.announced, &copy);
    while (cases_next(&cases)) cases_write_case(work, &cases.problem, &copy);
    assert(work_ok(work) && copy.size == input.size && !memcmp(copy.data, input.at, input.size));
}

static void fuzz(Work *work, unsigned choice, Span text) {
    const Puzzle *puzzle = chosen_puzzle(choice);
    Span input = text_take_piece(work, &text, "@");
    validate(work, puzzle, input);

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
