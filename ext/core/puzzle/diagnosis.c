#include "core/puzzle/diagnosis.h"

#include "core/puzzle/problem.h"

typedef struct {
    size_t grid_start, grid_size; /* of its text in Evidence.grids */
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
    const Answer answer = {evidence->grids.size, (size_t)problem->grid.size, problem->k,
                           value_of(got),
                           .is_wrong = value_of(got) != problem_solve(work, problem)};
    if (!work_ok(work)) return false;

    return (buffer_add(&evidence->grids, problem->grid.text, answer.grid_size) &&
            buffer_add(&evidence->answers, &answer, sizeof answer)) ||
           work_stop(work, WORK_NO_MEMORY);
}

size_t evidence_count(const Evidence *evidence) { return evidence->answers.size / sizeof(Answer); }

bool evidence_clue(Work *work, const Evidence *evidence, size_t index, Clue *clue) {
    const Answer *answer = (const Answer *)evidence->answers.data + index;
    const Span grid = {(const char *)evidence->grids.data + answer->grid_start, answer->grid_size};
    *clue = (Clue){.got = answer->got, .is_wrong = answer->is_wrong};
    return problem_read(work, evidence->puzzle, grid, answer->k, &clue->problem);
}

/* Wrong answers on small grids rule out the most variants for the least work. */
static int compare_clues(const void *one, const void *other) {
    const Clue *a = one, *b = other;
    if (a->is_wrong != b->is_wrong) return b->is_wrong - a->is_wrong;
    return a->problem.grid.size - b->problem.grid.size;
}

static Clue *read_clues(Work *work, const Evidence *evidence, size_t count) {
    Clue *clues = work_alloc(work, count * sizeof *clues);
    if (!clues) return NULL;

    for (size_t i = 0; i < count; i++)
        if (!evidence_clue(work, evidence, i, &clues[i])) return NULL;
    qsort(clues, count, sizeof *clues, compare_clues);
    return clues;
}

bool clue_agrees(const Clue *clue, int64_t answer) {
    enum { SMALLEST_INFINITY = 99 };
    if (answer == GAVE_UP || answer == TOO_SLOW) return false;
    if (answer == ANY_WRONG_ANSWER) return clue->is_wrong;
    if (answer != ANY_INFINITY) return clue->got == answer;
    return clue->got >= larger(SMALLEST_INFINITY, grid_cells(&clue->problem.grid));
}

static bool gives_answer(Work *work, Variant variant, const Clue *clue) {
    return clue_agrees(clue, variant_answer(work, &clue->problem, variant));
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

static void add_suspects(Work *work, const Evidence *evidence, const Mistake *list,
                         Suspects *suspects) {
    const Mark mark = work->mark;
    const size_t count = evidence_count(evidence);
    const Clue *clues = count_wrong(evidence) ? read_clues(work, evidence, count) : NULL;
    for (const Mistake *mistake = list; clues && mistake->description && work_ok(work); mistake++) {
        Variant variant = {mistake};
        if (find_variant(work, clues, count, &variant)) suspects->each[suspects->count++] = variant;
    }
    work_rewind(work, mark);
}

Suspects evidence_suspects(Work *work, const Evidence *evidence) {
    Suspects suspects = {.count = 0};
    add_suspects(work, evidence, evidence->puzzle->mistakes, &suspects);
    add_suspects(work, evidence, evidence->puzzle->rivals, &suspects);
    return suspects;
}

const Mistake *evidence_diagnose(Work *work, const Evidence *evidence) {
    Suspects suspects = {.count = 0};
    if (count_wrong(evidence) >= 2)
        add_suspects(work, evidence, evidence->puzzle->mistakes, &suspects);
    if (suspects.count != 1) return NULL;

    const Mistake *named = suspects.each[0].mistake;
    add_suspects(work, evidence, evidence->puzzle->rivals, &suspects);
    for (int i = 1; i < suspects.count; i++)
        if (is_exact_rival(suspects.each[i].mistake) &&
            suspects.each[i].mistake->family != named->family)
            return NULL;
    return work_ok(work) ? named : NULL;
}
