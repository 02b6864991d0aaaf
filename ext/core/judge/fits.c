#include "core/judge/fits.h"

#include "core/puzzle/problem.h"

enum { MOST_CELLS_SEARCHED = 400 };

static void add_variants(Fits *fits, const Mistake *list) {
    for (const Mistake *mistake = list; mistake->description; mistake++) {
        Fit fit = {{mistake}};
        if (mistake_is_slow(mistake)) continue;
        do buffer_add(&fits->each, &fit, sizeof fit);
        while (variant_next(&fit.variant));
    }
}

static void add_clue(Fits *fits, size_t index, const Clue *clue) {
    buffer_add(&fits->clues, &index, sizeof index);
    fits->wrong += clue->is_wrong;
}

/* Goes from the latest answer back, since shrinking leaves the smallest grids there. */
static void sample(Fits *fits, bool are_wrong, bool are_large, int most) {
    Work *work = fits->work;
    for (size_t index = fits->taken; index-- > 0 && most > 0 && work_ok(work);) {
        const Mark mark = work->mark;
        Clue clue;
        if (evidence_clue(work, fits->evidence, index, &clue) && clue.is_wrong == are_wrong &&
            (grid_cells(&clue.problem.grid) > MOST_CELLS_SEARCHED) == are_large) {
            add_clue(fits, index, &clue);
            most--;
        }
        work_rewind(work, mark);
    }
}

bool fits_begin(Fits *fits, Work *work, const Evidence *evidence) {
    *fits = (Fits){work, evidence, buffer_new(work), buffer_new(work), evidence_count(evidence)};
    add_variants(fits, evidence->puzzle->mistakes);
    add_variants(fits, evidence->puzzle->rivals);
    sample(fits, true, false, 3);
    sample(fits, true, true, 1);
    sample(fits, false, false, 12);
    sample(fits, false, true, 12);
    return work_ok(work);
}

/* Thousands of searches of a large grid would take seconds, so there they are taken to be right. */
int64_t fit_answer(Work *work, const Problem *problem, Variant variant) {
    const bool is_quick =
        mistake_has_slips(variant.mistake) || grid_cells(&problem->grid) <= MOST_CELLS_SEARCHED;
    return is_quick ? variant_answer(work, problem, variant) : problem_solve(work, problem);
}

/* A program that has lost its way prints whatever its answer started as. */
static bool agrees(const Clue *clue, int64_t answer) {
    return clue_agrees(clue, answer) ||
           (answer == UNREACHABLE && clue->problem.puzzle->contest.is_always_solvable &&
            clue->is_wrong && (clue->got <= 0 || clue_agrees(clue, ANY_INFINITY)));
}

static void catch_up(Work *work, Fit *fit, const Clue *clues, int count, int most_misses) {
    for (; fit->seen < count && fit->misses <= most_misses && work_spend(work, 500); fit->seen++)
        fit->misses +=
            !agrees(&clues[fit->seen], fit_answer(work, &clues[fit->seen].problem, fit->variant));
}

static Clue *read_clues(Fits *fits) {
    Work *work = fits->work;
    for (Clue clue; fits->taken < evidence_count(fits->evidence); fits->taken++)
        if (evidence_clue(work, fits->evidence, fits->taken, &clue))
            add_clue(fits, fits->taken, &clue);

    const size_t *indexes = fits->clues.data;
    Clue *clues = work_alloc(work, (size_t)fits_count_clues(fits) * sizeof *clues);
    for (int i = 0; i < fits_count_clues(fits) && work_ok(work); i++)
        evidence_clue(work, fits->evidence, indexes[i], &clues[i]);
    return clues;
}

/* In order, with one for each mistake. Its variants come one after another. */
static Contenders best_within(const Fits *fits, int most_misses) {
    Contenders found = {.count = 0};
    const Fit *each = fits->each.data, *end = each + fits->each.size / sizeof *each;
    for (const Fit *fit = each; fit < end;) {
        const Fit *best = fit;
        for (; fit < end && fit->variant.mistake == best->variant.mistake; fit++)
            if (fit->misses < best->misses) best = fit;
        if (best->misses > most_misses) continue;

        int at = found.count++;
        for (; at > 0 && found.each[at - 1].misses > best->misses; at--)
            found.each[at] = found.each[at - 1];
        found.each[at] = *best;
    }
    return found;
}

Contenders fits_contenders(Fits *fits) {
    enum { NEAR = 3 };
    Work *work = fits->work;
    const Mark mark = work->mark;
    const Clue *clues = read_clues(fits);
    Fit *each = fits->each.data;

    /* A variant is run no further once it has over `most` misses. Raise that until it is NEAR above
     * the best variant's, so that all which come near the best have seen every clue. */
    Contenders found = {.count = 0};
    for (int most = NEAR; work_ok(work); most++) {
        for (size_t i = 0; i < fits->each.size / sizeof *each; i++)
            catch_up(work, &each[i], clues, fits_count_clues(fits), most);
        found = best_within(fits, most);
        if (found.count && found.each[0].misses + NEAR <= most) break;
    }
    work_rewind(work, mark);
    return work_ok(work) ? found : (Contenders){.count = 0};
}
