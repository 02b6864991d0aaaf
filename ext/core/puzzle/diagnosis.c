#include "core/puzzle/diagnosis.h"

#include "core/puzzle/problem.h"

typedef struct {
    size_t grid_size; /* of its text in Evidence.grids */
    int64_t k;
    int64_t got;
    bool is_wrong;
} Answer;

/* What no mistake answers. */
static const int64_t NO_NUMBER = INT64_MIN;

Evidence evidence_new(Work *memory, const Puzzle *puzzle) {
    return (Evidence){puzzle, buffer_new(memory), buffer_new(memory)};
}

/* Python prints its infinity as "inf", and JavaScript as "Infinity". */
static int64_t value_of(Number got) {
    if (got.kind != NUMBER_OTHER) return got.value;
    return span_is(got.text, "inf") || span_is(got.text, "infinity") ? ANY_INFINITY : NO_NUMBER;
}

bool evidence_add(Work *work, Evidence *evidence, const Problem *problem, Number got) {
    assert(problem->puzzle == evidence->puzzle && got.kind != NUMBER_ABSENT);
    const Answer answer = {(size_t)problem->grid.size, problem->k, value_of(got),
                           .is_wrong = value_of(got) != problem_solve(work, problem)};
    if (!work_ok(work)) return false;

    return (buffer_add(&evidence->grids, problem->grid.text, answer.grid_size) &&
            buffer_add(&evidence->answers, &answer, sizeof answer)) ||
           work_stop(work, WORK_NO_MEMORY);
}

size_t evidence_count(const Evidence *evidence) { return evidence->answers.size / sizeof(Answer); }

typedef struct {
    Problem problem;
    Answer answer;
} Clue;

/* Wrong answers on small grids rule out the most variants for the least work. */
static int compare_clues(const void *one, const void *other) {
    const Clue *a = one, *b = other;
    if (a->answer.is_wrong != b->answer.is_wrong) return b->answer.is_wrong - a->answer.is_wrong;
    return a->problem.grid.size - b->problem.grid.size;
}

static Clue *read_clues(Work *work, const Evidence *evidence, size_t count) {
    Clue *clues = work_alloc(work, count * sizeof *clues);
    if (!clues) return NULL;

    const char *text = evidence->grids.data;
    for (size_t i = 0; i < count; i++) {
        const Answer answer = clues[i].answer = ((const Answer *)evidence->answers.data)[i];
        const Span grid = {text, answer.grid_size};
        if (!problem_read(work, evidence->puzzle, grid, answer.k, &clues[i].problem)) return NULL;
        text = span_end(grid);
    }
    qsort(clues, count, sizeof *clues, compare_clues);
    return clues;
}

static bool gives_answer(Work *work, Variant variant, const Clue *clue) {
    enum { SMALLEST_INFINITY = 99 };
    const int64_t its_answer = variant_answer(work, &clue->problem, variant);
    if (its_answer == GAVE_UP || its_answer == TOO_SLOW) return false;
    if (its_answer != ANY_INFINITY) return clue->answer.got == its_answer;
    return clue->answer.got >= larger(SMALLEST_INFINITY, grid_cells(&clue->problem.grid));
}

/* Goes on to the first variant that gives every answer. False if there is none. */
static bool find_variant(Work *work, const Clue *clues, size_t count, Variant *variant) {
    do {
        size_t matched = 0;
        while (matched < count && gives_answer(work, *variant, &clues[matched])) matched++;
        if (matched == count) return true;
    } while (variant_next(variant) && work_spend(work, 500));
    return false;
}

static int count_wrong(const Evidence *evidence) {
    int wrong = 0;
    for (size_t i = 0; i < evidence_count(evidence); i++)
        wrong += ((const Answer *)evidence->answers.data)[i].is_wrong;
    return wrong;
}

Suspects evidence_suspects(Work *work, const Evidence *evidence) {
    const Mark mark = work->mark;
    const size_t count = evidence_count(evidence);
    const Clue *clues = count_wrong(evidence) ? read_clues(work, evidence, count) : NULL;

    Suspects suspects = {.count = 0};
    for (const Mistake *mistake = evidence->puzzle->mistakes;
         clues && mistake->name && work_ok(work); mistake++) {
        Variant variant = {mistake};
        if (find_variant(work, clues, count, &variant)) suspects.each[suspects.count++] = variant;
    }
    work_rewind(work, mark);
    return suspects;
}

const Mistake *evidence_diagnose(Work *work, const Evidence *evidence) {
    if (count_wrong(evidence) < 2) return NULL;
    const Suspects suspects = evidence_suspects(work, evidence);
    return suspects.count == 1 && work_ok(work) ? suspects.each[0].mistake : NULL;
}
