#include "core/puzzle/replay.h"

#include "core/base/number.h"
#include "core/base/unicode.h"
#include "core/grid/read.h"

const char *action_name(Action action) {
    static const char *const names[] = {"start", "left", "right", "forward", "cut", "mirror"};
    return names[action];
}

bool replay_add(Replay *replay, Action action, Heading heading) {
    return !replay->keeps_steps ||
           buffer_add_char(&replay->steps, (char)((int)action * HEADINGS + (int)heading));
}

void replay_step(const Replay *replay, size_t index, Step *step) {
    assert(index < replay->steps.size);
    const uint8_t code = ((const uint8_t *)replay->steps.data)[index];
    step->action = (Action)(code / HEADINGS);
    if (action_moves(step->action)) step->place = place_ahead(step->place, step->heading);
    step->heading = (Heading)(code % HEADINGS);
}

void replay_set_illegal(Replay *replay, Place place, const char *format, ...) {
    replay->outcome = BREAKS_RULES;
    replay->failure = place;
    va_list arguments;
    va_start(arguments, format);
    replay->reason = say_list(replay->steps.work, format, arguments);
    va_end(arguments);
}

/* Tells "8 mirrors" from a solution with a typo in it, such as "RF3": it has a digit, and fewer
 * than half of its characters are a solution's symbols. Its start is enough to go by. */
static bool is_meant_as_number(Work *work, const Puzzle *puzzle, Span text) {
    enum { MOST_CHARACTERS = 100 };
    const Syntax syntax = puzzle_solution_syntax(puzzle);
    int characters = 0, symbols = 0, digits = 0;
    for (text = text_trim(work, text); text.size && characters < MOST_CHARACTERS; characters++) {
        symbols += syntax_has_cell(&syntax, *text.at);
        digits += is_any_digit(utf8_take(&text));
        text_skip_blanks(work, &text);
    }
    return digits > 0 && 2 * symbols < characters;
}

bool replay_run(Work *work, const Problem *problem, const Span *solution, bool keeps_steps,
                Replay *replay) {
    *replay =
        (Replay){.outcome = NO_SOLUTION, .keeps_steps = keeps_steps, .steps = buffer_new(work)};
    replay->board = grid_copy_text(work, &problem->grid);
    if (!replay->board) return false;

    /* The best solution is written out and read back, so that it is shown as any other is. */
    Buffer best = buffer_new(work);
    const Mark mark = work->mark;
    if (solution || problem->puzzle->write_solution(work, problem, &best)) {
        replay->outcome = LEGAL;
        problem->puzzle->replay(work, problem, solution ? *solution : buffer_span(&best), replay);
    }
    work_rewind(work, mark);
    buffer_free(&best);

    /* A solution that cannot be read is an outcome, and not the caller's error. */
    if (work_forgive(work)) {
        assert(solution);
        replay->reason = work->error;
        replay->outcome =
            is_meant_as_number(work, problem->puzzle, *solution) ? A_NUMBER : UNREADABLE;
    }
    return work_ok(work);
}
