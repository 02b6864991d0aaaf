/* First finds a grid that exposes the seed's share of the puzzle's trap list. Then tries other
 * grids and small changes, and keeps each that exposes that share and no fewer of the rest. */
#include "core/generate/generate.h"

enum { SHARES = 10 };

/* Negative seeds count on backwards, so that any ten in a row have ten different shares. */
static int share_of_seed(Span seed, Random *random) {
    if (!seed.size || !is_digit(span_end(seed)[-1])) return random_below(random, SHARES);
    const int digit = span_end(seed)[-1] - '0';
    return *seed.at == '-' ? (SHARES - digit) % SHARES : digit;
}

static MistakeList trap_list(const Puzzle *puzzle) {
    MistakeList list = {.count = 0};
    for (const char *const *name = puzzle->trap_mistakes; *name; name++)
        mistake_list_add(&list, mistake_named(puzzle, span_of(*name)));
    return list;
}

static MistakeList without(const MistakeList *all, const MistakeList *some) {
    MistakeList rest = {.count = 0};
    for (int i = 0; i < all->count; i++) {
        bool is_left_out = false;
        for (int j = 0; j < some->count; j++) is_left_out |= some->each[j] == all->each[i];
        if (!is_left_out) mistake_list_add(&rest, all->each[i]);
    }
    return rest;
}

/* Makes the sketch expose more of `all`, and still `kept`. False if it then exposes nothing. */
static bool enrich(Sketch *sketch, const MistakeList *all, const MistakeList *kept) {
    static const Budget enriching = {.effort = 60000, .fewest = 2, .most = 200};
    const MistakeList others = without(all, kept);
    Sketch trial = *sketch;
    if (!sketch_allocate(&trial)) return false;

    int best_count = count_exposed(sketch, &others, 0);
    int64_t best_answer = sketch_answer(sketch);
    const int tries = budget_tries(enriching, sketch);
    for (int i = 0; i < tries && work_ok(sketch->work); i++) {
        /* Half of the tries are fresh grids, and the rest small changes to the best. */
        sketch_copy(&trial, sketch);
        if (i < tries / 2)
            terrain_wilds(&trial);
        else
            terrain_mutate(&trial);
        if (kept->count && !count_exposed(&trial, kept, kept->count)) continue;

        /* Between equals the larger answer wins, or a set of traps would have much the same small
         * answer throughout. */
        const int64_t answer = sketch_answer(&trial);
        const int count = count_exposed(&trial, &others, best_count + (answer < best_answer));
        if (!count) continue;
        best_count = count;
        best_answer = answer;
        sketch_copy(sketch, &trial);
    }
    return best_count || kept->count;
}

bool trap_draw(Sketch *sketch, Span seed) {
    const MistakeList all = trap_list(sketch->puzzle);
    assert(all.count > 0);

    /* The list is dealt out like cards. A short one goes round more than once. */
    const int hands = (int)smaller(all.count, SHARES);
    MistakeList share = {.count = 0};
    for (int i = share_of_seed(seed, sketch->random) % hands; i < all.count; i += hands)
        if (sketch->k >= all.each[i]->least_k) mistake_list_add(&share, all.each[i]);

    /* If the whole share cannot be had, settle for its first, or else for none. */
    while (share.count && !expose_mistakes(sketch, &share)) share.count = share.count > 1 ? 1 : 0;
    if (!share.count) terrain_wilds(sketch);
    return enrich(sketch, &all, &share);
}
