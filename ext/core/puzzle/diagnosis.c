#include "core/puzzle/diagnosis.h"

#include "core/puzzle/puzzle.h"

/* What no mistake answers. */
static const int64_t NO_NUMBER = INT64_MIN;

Evidence evidence_new(Work *memory, const Puzzle *puzzle) {
    return (Evidence){puzzle, {.work = memory}, buffer_new(memory)};
}

/* Python prints its infinity as "inf", and JavaScript as "Infinity". */
int64_t answer_as_evidence(Number got) {
    if (got.kind != NUMBER_OTHER) return got.value;
    return span_is(got.text, "inf") || span_is(got.text, "infinity") ? ANY_INFINITY : NO_NUMBER;
}

bool evidence_add(Work *work, Evidence *evidence, const Problem *problem, Number got) {
    assert(problem->puzzle == evidence->puzzle && got.kind != NUMBER_ABSENT);
    const GivenAnswer answer = {evidence->grids.size, (size_t)problem->grid.size, problem->k,
                                answer_as_evidence(got), problem_solve(work, problem)};
    if (!work_ok(work)) return false;

    return (buffer_add(&evidence->grids, problem->grid.text, answer.grid_size) &&
            ARRAY_ADD(&evidence->answers, answer)) ||
           work_stop(work, WORK_NO_MEMORY);
}

bool evidence_clue(Work *work, const Evidence *evidence, int index, Clue *clue) {
    const GivenAnswer *answer = &evidence->answers.each[index];
    const Span grid = {(const char *)evidence->grids.data + answer->grid_start, answer->grid_size};
    *clue = (Clue){.got = answer->got, .expected = answer->expected};
    return problem_read(work, evidence->puzzle, grid, answer->k, &clue->problem);
}

/* Wrong answers on small grids rule out the most variants for the least work. */
static int compare_clues(const void *one, const void *other) {
    const Clue *a = one, *b = other;
    const int order = (a->got == a->expected) - (b->got == b->expected);
    return order ? order : a->problem.grid.size - b->problem.grid.size;
}

static Clue *read_clues(Work *work, const Evidence *evidence, int count) {
    Clue *clues = work_alloc(work, count * sizeof *clues);
    if (!clues) return NULL;

    for (int i = 0; i < count; i++)
        if (!evidence_clue(work, evidence, i, &clues[i])) return NULL;
    qsort(clues, count, sizeof *clues, compare_clues);
    return clues;
}

static bool clue_agrees(const Clue *clue, int64_t answer) {
    enum { SMALLEST_INFINITY = 99 };
    if (answer == GAVE_UP || answer == TOO_SLOW) return false;
    if (answer != ANY_INFINITY) return clue->got == answer;
    return clue->got >= larger(SMALLEST_INFINITY, grid_cells(&clue->problem.grid));
}

/* Goes on to the first variant that gives every answer. For each answer, all the variants together
 * may search about as long as the one of puzzle_mistakes may. False if there is none, or if that
 * has been spent, which leaves `*budget` below 0. */
static bool find_variant(Work *work, const Clue *clues, int count, Variant *variant,
                         int64_t *budget) {
    do {
        int matched = 0;
        while (matched < count && *budget >= 0 &&
               clue_agrees(&clues[matched],
                           variant_answer_within(work, &clues[matched].problem, *variant, budget)))
            matched++;
        if (matched == count) return true;
    } while (*budget >= 0 && variant_next(variant) && work_spend(work, 500));
    return false;
}

static int count_wrong(const Evidence *evidence) {
    int wrong = 0;
    FOR_EACH (const GivenAnswer, each, &evidence->answers) wrong += each->got != each->expected;
    return wrong;
}

Suspects evidence_suspects(Work *work, const Evidence *evidence, Family family) {
    const Mark mark = work->mark;
    const int count = evidence->answers.count;
    const Clue *clues = count_wrong(evidence) ? read_clues(work, evidence, count) : NULL;
    int64_t allowance = 0;
    for (int i = 0; clues && i < count; i++) allowance += plain_search_budget(&clues[i].problem);

    Suspects suspects = {.count = 0};
    for (const Mistake *mistake = evidence->puzzle->mistakes;
         clues && mistake->name && work_ok(work); mistake++) {
        Variant variant = {mistake};
        int64_t budget = allowance;
        if ((!family || mistake->family == family) &&
            find_variant(work, clues, count, &variant, &budget))
            suspects.each[suspects.count++] = variant;
        else
            suspects.is_cut_short |= budget < 0;
    }
    work_rewind(work, mark);
    return suspects;
}

const Mistake *evidence_diagnose(Work *work, const Evidence *evidence, Family family) {
    if (count_wrong(evidence) < 2) return NULL;
    const Suspects suspects = evidence_suspects(work, evidence, family);
    return suspects.count == 1 && !suspects.is_cut_short && work_ok(work) ? suspects.each[0].mistake
                                                                          : NULL;
}
