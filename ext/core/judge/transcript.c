#include "core/judge/trial.h"
#include "core/verdict/cases.h"

static void replace(Buffer *buffer, Span text) {
    buffer->size = 0;
    if (text.size) buffer_add(buffer, text.at, text.size);
}

/* A thread can die of an error while its program ends well, and only the answer is missing. */
static bool lacks_answer(const Trial *trial) {
    const int miss = trial_first_miss(trial);
    return trial->verdict == PROGRAM_MALFORMED && miss < trial->cases &&
           !trial->replies[miss].printed.size;
}

void transcript_keep(Transcript *transcript, const Trial *trial) {
    replace(&transcript->input, trial->input);
    replace(&transcript->output, trial->run.output);
    replace(&transcript->errors, trial->run.first_errors);
    transcript->reason = trial->reason.phrase;
    transcript->last_words.size = 0;
    if (trial->verdict == PROGRAM_RUNTIME_ERROR || lacks_answer(trial))
        excerpt_add(&transcript->last_words, trial->run.last_errors, true, transcript->sources);
}

bool input_keeps_tests_secret(Work *work, const Puzzle *puzzle, Span input) {
    enum { MOST_CELLS = 25 };
    const Mark mark = work->mark;
    Cases cases;
    bool is_small = cases_begin(work, puzzle, input, &cases);
    while (is_small && cases_next(&cases)) is_small = grid_cells(&cases.problem.grid) <= MOST_CELLS;
    work_rewind(work, mark);
    return !work_forgive(work) && work_ok(work) && is_small;
}
