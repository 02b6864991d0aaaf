/* Several mistakes may fit the answers so far, and one that fits may do so by chance. So this asks
 * the program more: about grids on which the nearest disagree, with each other or with the truth.
 */
#include "core/judge/naming.h"

#include "core/generate/terrain.h"
#include "core/puzzle/problem.h"

enum {
    FEWEST_DRAWS = 60, /* for one question */
    MOST_DRAWS = 1500,
    CHANCE_EVERY = 4,      /* one question in so many is random, to show other flaws */
    MOST_HEARD = 10,       /* contenders */
    FEWEST_QUESTIONS = 13, /* that a mistake must foretell */
    MOST_QUESTIONS = 40,
};

/* Most are small. A few are long and winding, for a table or a count that is too small. */
static void draw_any(Sketch *grid, bool may_be_large) {
    enum { LEAST_SIDE = 4, MOST_SIDE = 9 };
    const Contest *contest = &grid->puzzle->contest;
    Random *random = grid->random;
    const bool is_large = may_be_large && random_below(random, 20) == 0;
    grid->k = random_between(random, 0, contest->most_k);
    grid->rows = is_large ? contest->most_side : random_between(random, LEAST_SIDE, MOST_SIDE);
    grid->cols = is_large || puzzle_takes_k(grid->puzzle)
                     ? grid->rows
                     : random_between(random, LEAST_SIDE, MOST_SIDE);

    if (is_large) {
        grid->puzzle->sketch_long(grid);
    } else if (contest->is_always_solvable || random_below(random, 2)) {
        terrain_wilds(grid);
    } else {
        terrain_open(grid);
        sketch_noise(grid, random_between(random, 0, 80));
    }
}

/* How much an answer to the grid would tell. A contender weighs half as much for each miss that it
 * is behind. */
static int64_t worth_of(const Sketch *grid, const Contenders *contenders) {
    enum { FULL_WEIGHT = 64 };
    Work *work = grid->work;
    const Mark mark = work->mark;
    const int count = (int)smaller(contenders->count, MOST_HEARD);
    int64_t answers[MOST_HEARD + 1], weights[MOST_HEARD + 1], worth = 0;
    Problem problem;
    if (!sketch_to_problem(grid, &problem)) return 0;

    answers[count] = problem_solve(work, &problem);
    weights[count] = FULL_WEIGHT / 2;
    for (int i = count - 1; i >= 0; i--) {
        answers[i] = fit_answer(work, &problem, contenders->each[i].variant);
        weights[i] = FULL_WEIGHT >> (contenders->each[i].misses - contenders->each[0].misses);
        for (int other = i + 1; other <= count; other++)
            worth += answers[i] == answers[other] ? 0 : weights[i] * weights[other];
    }
    work_rewind(work, mark);
    return worth;
}

static bool draw_question(Naming *naming, const Contenders *contenders, Sketch *question) {
    if ((naming->asked + naming->pending) % CHANCE_EVERY == CHANCE_EVERY - 1) {
        draw_any(question, false);
        return true;
    }

    Sketch *draft = &naming->draft;
    bool has_slip = false;
    for (int i = 0; i < smaller(contenders->count, MOST_HEARD); i++)
        has_slip |= mistake_has_slips(contenders->each[i].variant.mistake);

    int64_t best = 0;
    for (int draws = 0; draws < (best ? FEWEST_DRAWS : MOST_DRAWS) && work_ok(draft->work);
         draws++) {
        draw_any(draft, has_slip);
        const int64_t worth = worth_of(draft, contenders);
        if (worth <= best) continue;
        best = worth;
        bool *cells = question->blocked;
        *question = *draft;
        draft->blocked = cells;
    }
    return best > 0;
}

bool naming_begin(Naming *naming, Reruns *reruns) {
    const int side = reruns->puzzle->contest.most_side;
    *naming =
        (Naming){reruns, .draft = {reruns->work, &reruns->random, reruns->puzzle, side, side}};
    for (int i = 0; i < smaller(MOST_QUESTIONS_A_RUN, reruns->grids_a_run); i++) {
        naming->questions[i] = naming->draft;
        sketch_allocate(&naming->questions[i]);
    }
    reruns_add_naming_budget(reruns);
    return sketch_allocate(&naming->draft) &&
           fits_begin(&naming->fits, reruns->work, &reruns->evidence);
}

/* One that gives every answer needs no more questions once it is alone. */
static bool is_settled(const Naming *naming, const Contenders *contenders) {
    if (naming->asked < FEWEST_QUESTIONS) return false;
    return naming->asked >= MOST_QUESTIONS ||
           (contenders->each[0].misses == 0 &&
            (contenders->count == 1 || contenders->each[1].misses > 0));
}

/* False if there is no more to ask. The cause is then set. */
static bool find_questions(Naming *naming) {
    Reruns *reruns = naming->reruns;
    if (!naming->fits.wrong) return false; /* it has printed no answer to go by */
    const Contenders contenders = fits_contenders(&naming->fits);
    if (!contenders.count) return false;

    const bool is_cut_short = budget_is_spent(reruns->budget);
    const int wanted = is_cut_short || is_settled(naming, &contenders)
                           ? 0
                           : (int)smaller(MOST_QUESTIONS_A_RUN, reruns->grids_a_run);
    while (naming->pending < wanted &&
           draw_question(naming, &contenders, &naming->questions[naming->pending]))
        naming->pending++;
    if (naming->pending) return true;

    if (!is_cut_short || naming->asked >= FEWEST_QUESTIONS)
        naming->cause = cause_of(&naming->fits, &contenders, reruns->runner->table_depth);
    else
        naming->cause.evidence = message_format(
            "It runs or sleeps for so long that the search for its cause was cut short.");
    return false;
}

bool naming_continue(Naming *naming) {
    while (naming->pending || find_questions(naming)) {
        Trial trial;
        if (!reruns_try(naming->reruns, (Grids){naming->questions, naming->pending}, &trial))
            return false;
        naming->asked += naming->pending;
        naming->pending = 0;
    }
    return work_ok(naming->reruns->work);
}
