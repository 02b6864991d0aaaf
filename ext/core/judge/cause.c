#include "core/judge/cause.h"

const char *family_lead(Family family, const Puzzle *puzzle) {
    switch (family) {
    case OF_STATE:
        return puzzle_takes_k(puzzle)
                   ? "Look at the visited set or the table of costs: it seems to leave out the "
                     "cuts or the heading, so an arrival that looks no better is dropped, and "
                     "would have won."
                   : "Look at the visited set or the table of costs: it seems to leave out the "
                     "direction, so a beam that looks no better is dropped, and would have won.";
    case OF_ORDER:
        return "Look at when a state is marked, and when the search ends: one seems to be settled "
               "before its best cost is known.";
    case OF_RULES:
        return "Read the rules again: the start, a cost, a limit or what to print seems to be "
               "misread.";
    default:
        return "Look at the bounds and the sizes: rows seem to be taken for columns, or something "
               "is too small.";
    }
}

/* How many subscripts its table of states has. */
static int depth_of(Variant variant, const Puzzle *puzzle) {
    const PlainSearch *search = &variant.mistake->searches[variant.form];
    return 2 + !search->ignores_heading + (puzzle_takes_k(puzzle) && !search->ignores_cuts);
}

static bool is_of_search(const Fit *fit) {
    return fit->variant.mistake->family == OF_STATE || fit->variant.mistake->family == OF_ORDER;
}

/* A search that marks a cell and direction when it queues them answers just like one whose table
 * has no direction. Where answers cannot tell such flaws apart, the depth of the program's tables
 * does. NULL if the nearest are still of several families. */
static const Fit *nearest_of_one_family(const Contenders *contenders, const Puzzle *puzzle,
                                        int table_depth) {
    const Fit *best = contenders->each, *end = best;
    const int most_misses = best->misses ? best->misses + 1 + best->misses / 6 : 0;
    bool are_of_search = true, are_of_one_family = true;
    for (; end < best + contenders->count && end->misses <= most_misses; end++) {
        are_of_search &= is_of_search(end);
        are_of_one_family &= end->variant.mistake->family == best->variant.mistake->family;
    }
    if (are_of_one_family) return best;

    const Fit *found = NULL;
    for (const Fit *fit = best; are_of_search && fit < end; fit++) {
        if (depth_of(fit->variant, puzzle) != table_depth) continue;
        if (!found) found = fit;
        if (fit->variant.mistake->family != found->variant.mistake->family)
            return found->misses < fit->misses ? found : NULL;
    }
    return found;
}

/* The program has been asked what would tell it from each rival, so any that is left is as likely.
 */
static const Mistake *mistake_named_by(const Fits *fits, const Contenders *contenders) {
    for (int i = 0; i < contenders->count && !contenders->each[i].misses; i++)
        if (is_exact_rival(contenders->each[i].variant.mistake)) return NULL;
    return contenders->each[0].misses ? NULL : evidence_diagnose(fits->work, fits->evidence);
}

/* The number that it has printed every time, or 0. What a lost search prints does not count. */
static int64_t constant_answer(const Fits *fits) {
    Work *work = fits->work;
    Clue first, clue;
    if (!evidence_clue(work, fits->evidence, 0, &first) || clue_agrees(&first, ANY_INFINITY))
        return 0;
    for (size_t i = 1; i < evidence_count(fits->evidence); i++)
        if (!evidence_clue(work, fits->evidence, i, &clue) || clue.got != first.got) return 0;
    return larger(0, first.got);
}

Cause cause_of(const Fits *fits, const Contenders *contenders, int table_depth) {
    enum { FEWEST_WRONG = 4 };
    const Puzzle *puzzle = fits->evidence->puzzle;
    const Mistake *named = mistake_named_by(fits, contenders);
    if (named) return cause_named(named);

    const int64_t constant = constant_answer(fits);
    if (constant && fits->wrong >= FEWEST_WRONG)
        return (Cause){
            .evidence = message_format(
                "It prints %d whatever the input, so it may not be reading stdin.", (int)constant)};

    /* A right search would miss only the wrong answers, so this must do far better than that. */
    const Fit *fit = nearest_of_one_family(contenders, puzzle, table_depth);
    if (!fit || fits->wrong < FEWEST_WRONG || 3 * fit->misses > 2 * fits->wrong) return (Cause){0};

    const Mistake *nearest = fit->variant.mistake;
    const int count = fits_count_clues(fits);

    /* A slip that only says where a program goes wrong is easily matched, so it must match well. */
    const bool is_vague =
        !nearest->name && mistake_has_slips(nearest) && nearest->family != OF_RULES;
    if (is_vague && fit->misses > (nearest->family ? 1 : 0)) return (Cause){0};

    Cause cause = {NULL, nearest->family, nearest};
    if (nearest->family) cause.lead = message_format("%s", family_lead(nearest->family, puzzle));
    if (fit->misses)
        cause.evidence = message_format("Of %d grids that were tried it gets %d wrong, and on %d "
                                        "it answers as one known mistake of that kind does.",
                                        count, fits->wrong, count - fit->misses);
    else
        cause.evidence = message_format("Of %d grids that were tried it gets %d wrong, and on all "
                                        "it answers as this mistake would: %s",
                                        count, fits->wrong, nearest->description);
    return cause;
}
