/* Several mistakes may fit the answers so far, and one that fits may do so by chance. So this asks
 * the program more: about grids on which two suspects disagree, and then about grids that the last
 * suspect says it will get wrong. */
#include "core/judge/naming.h"

#include "core/generate/expose.h"
#include "core/generate/terrain.h"

enum {
    SIDE = 7,
    MOST_DRAWS = 3000, /* for one question */
    MANY_ANSWERS = 200,
    MOST_QUESTIONS = 40,
    ANSWERS_TO_BE_SURE = 10, /* that one suspect foretells */
};

static bool is_telling(const Sketch *grid, const Suspects *suspects) {
    if (suspects->count == 1) return sketch_exposes(grid, suspects->each[0]);
    const int64_t first = sketch_answer_by(grid, suspects->each[0]);
    for (int i = 1; i < suspects->count; i++)
        if (sketch_answer_by(grid, suspects->each[i]) != first) return true;
    return false;
}

static bool draw_question(Sketch *grid, const Suspects *suspects) {
    for (int draws = 0; draws < MOST_DRAWS && work_ok(grid->work); draws++) {
        grid->k = random_between(grid->random, 0, grid->puzzle->contest.most_k / 2);
        terrain_wilds(grid);
        if (is_telling(grid, suspects)) return true;
    }
    return false;
}

bool naming_begin(Naming *naming, Reruns *reruns) {
    /* Many answers have already put a lone suspect to the test. */
    const bool has_many = evidence_count(&reruns->evidence) >= MANY_ANSWERS;
    *naming = (Naming){reruns,
                       {reruns->work, &reruns->random, reruns->puzzle, SIDE, SIDE},
                       .foretold = has_many ? ANSWERS_TO_BE_SURE : 0};
    reruns_add_naming_budget(reruns);
    return sketch_allocate(&naming->question);
}

/* False if there is no more to ask. The mistake is then set, if the evidence tells it. */
static bool find_question(Naming *naming) {
    Reruns *reruns = naming->reruns;
    if (naming->asked++ == MOST_QUESTIONS) return false;
    const Suspects suspects = evidence_suspects(reruns->work, &reruns->evidence);
    if (suspects.count == 0) return false;

    const bool is_sure = suspects.count == 1 && naming->foretold++ >= ANSWERS_TO_BE_SURE;
    if (!is_sure && draw_question(&naming->question, &suspects))
        return !budget_is_spent(reruns->budget);
    naming->mistake = evidence_diagnose(reruns->work, &reruns->evidence);
    return false;
}

bool naming_continue(Naming *naming) {
    while (naming->is_asking || find_question(naming)) {
        Trial trial;
        naming->is_asking = !reruns_try(naming->reruns, (Grids){&naming->question, 1}, &trial);
        if (naming->is_asking) return false;
    }
    return work_ok(naming->reruns->work);
}
