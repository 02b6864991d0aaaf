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

const Mistake *name_mistake(Reruns *reruns) {
    Work *work = reruns->work;
    Sketch grid = {work, &reruns->random, reruns->exercise->puzzle, SIDE, SIDE};
    if (!sketch_allocate(&grid)) return NULL;

    /* Many answers have already put a lone suspect to the test. */
    int foretold = evidence_count(&reruns->evidence) >= MANY_ANSWERS ? ANSWERS_TO_BE_SURE : 0;
    reruns->budget_ms = larger(0, reruns->budget_ms) + reruns->reserve_ms;
    for (int asked = 0; asked < MOST_QUESTIONS; asked++) {
        const Suspects suspects = evidence_suspects(work, &reruns->evidence);
        if (suspects.count == 0) return NULL;
        if ((suspects.count == 1 && foretold++ >= ANSWERS_TO_BE_SURE) ||
            !draw_question(&grid, &suspects))
            return evidence_diagnose(work, &reruns->evidence);

        Trial trial;
        if (!reruns_may_go_on(reruns) || !reruns_try(reruns, &grid, 1, &trial)) return NULL;
    }
    return NULL;
}
