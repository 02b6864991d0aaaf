/* Different faults of pruning give the very same answers, so only a mistake of rules is named. One
 * may fit a few answers by chance, so the program is first asked more: about random grids, and
 * about grids on which the mistakes that still fit disagree. */
#include "core/generate/generate.h"
#include "core/judge/finding.h"
#include "core/puzzle/puzzle.h"

static void draw_any(Sketch *grid) {
    enum { LEAST_SIDE = 3, MOST_SIDE = 7 };
    Random *random = grid->random;
    grid->k = random_between(random, 0, grid->puzzle->contest.most_k);
    grid->rows = random_between(random, LEAST_SIDE, MOST_SIDE);
    grid->cols =
        puzzle_is_square(grid->puzzle) ? grid->rows : random_between(random, LEAST_SIDE, MOST_SIDE);
    if (grid->puzzle->contest.is_always_solvable || random_below(random, 2)) {
        terrain_wilds(grid);
    } else {
        terrain_open(grid);
        sketch_noise(grid, random_between(random, 0, 80));
    }
}

/* Whether the nth suspect answers otherwise than the next does. After the last comes the truth. */
static bool tells_apart(const Sketch *grid, const Suspects *suspects, int nth) {
    Work *work = grid->work;
    const Mark mark = work->mark;
    Problem problem;
    const bool differ =
        sketch_to_problem(grid, &problem) &&
        variant_answer(work, &problem, suspects->each[nth]) !=
            (nth + 1 < suspects->count ? variant_answer(work, &problem, suspects->each[nth + 1])
                                       : problem_solve(work, &problem));
    work_rewind(work, mark);
    return differ;
}

static void draw_question(Naming *naming, Reruns *reruns, const Suspects *suspects) {
    enum { ROOM = 7, MOST_DRAWS = 200 };
    const int nth = naming->drawn++;
    Sketch *grid = &naming->questions[nth];
    *grid = (Sketch){reruns->work, &reruns->random, reruns->puzzle, ROOM, ROOM};
    if (!sketch_allocate(grid)) return;
    for (int draws = 0; draws < MOST_DRAWS; draws++) {
        draw_any(grid);
        if (nth % 2 || tells_apart(grid, suspects, nth / 2 % suspects->count)) return;
    }
}

bool naming_continue(Naming *naming, Bench *bench) {
    enum { MOST_A_RUN = NAMING_QUESTIONS / 2 };
    Reruns *reruns = &bench->reruns;
    for (; naming->asked < NAMING_QUESTIONS; naming->asked = naming->drawn) {
        if (naming->drawn == naming->asked) {
            const Suspects suspects = evidence_suspects(reruns->work, &reruns->evidence, OF_RULES);
            if (!suspects.count || budget_is_spent(reruns->budget)) return work_ok(reruns->work);
            while (naming->drawn - naming->asked < smaller(MOST_A_RUN, reruns->grids_a_run))
                draw_question(naming, reruns, &suspects);
        }
        const Grids questions = {naming->questions + naming->asked, naming->drawn - naming->asked};
        if (!work_ok(reruns->work) || !reruns_try(reruns, questions, &(Trial){0})) return false;
    }
    bench->finding->mistake = evidence_diagnose(reruns->work, &reruns->evidence, OF_RULES);
    return work_ok(reruns->work);
}
