/* A corridor has one way through, or none. So whatever a program's search prefers, it must find the
 * same answer there. One that does not has mostly misread a rule, a cost, a bound or the input. */
#include "core/judge/finding.h"
#include "core/puzzle/puzzle.h"
#include "core/puzzle/replay.h"

bool best_steps(const Sketch *grid, Steps *steps) {
    Problem problem;
    Replay replay;
    steps->count = 0;
    if (!sketch_to_problem(grid, &problem) ||
        !replay_run(grid->work, &problem, NULL, true, &replay))
        return false;

    Step step = {problem.grid.start};
    for (size_t i = 0; i < replay.steps.size; i++) {
        replay_step(&replay, i, &step);
        if (action_moves(step.action) || i == 0) ARRAY_ADD(steps, step);
    }
    buffer_free(&replay.steps);
    return work_ok(steps->work);
}

/* The walk ------------------------------------------------------------------------------------- */

/* Of the step into a cell. Before the first, a solver that starts any way has the same heading. */
static Heading heading_into(const Step *steps, int index) {
    Heading heading = index ? UP : steps->heading;
    while (index && !place_equals(place_ahead(steps[index - 1].place, heading), steps[index].place))
        heading++;
    return heading;
}

static void tell_step(const Walk *walk, Finding *finding) {
    const Step *steps = walk->steps.each;
    const int index = walk->gap.wrong;
    const Place before = steps[index - 1].place;
    ARRAY_ADD(&finding->facts, index == 1
                                   ? phrase("It goes wrong at the very first step.")
                                   : phrase("It is right with the goal at row %d, column %d, and "
                                            "wrong with the goal one step further.",
                                            before.row + 1, before.col + 1));

    static const char *const turns[HEADINGS] = {
        "That step goes straight on.", "That step turns right.",
        "That step turns round, to go the opposite way.", "That step turns left."};
    const int turn = (int)(HEADINGS + heading_into(steps, index) - heading_into(steps, index - 1));
    if (index > 1 || turn % HEADINGS)
        ARRAY_ADD(&finding->facts, phrase_of_words(turns[turn % HEADINGS]));
}

bool walk_begin(Walk *walk, Bench *bench, const Sketch *corridor) {
    bench->finding->family = OF_RULES;
    bench->finding->facts.count = 0;
    *walk = (Walk){*corridor, {.work = corridor->work}};

    /* A nearer goal would leave cuts to spare, and so other ways through. */
    if (corridor->k) return true;
    *sketch_at(corridor, corridor->goal) = false;
    best_steps(corridor, &walk->steps);
    walk->gap.wrong = walk->steps.count - 1;
    return work_ok(corridor->work);
}

/* The first steps are tried in turn. A long way is then halved. */
bool walk_continue(Walk *walk, Bench *bench) {
    enum { STEPS_IN_TURN = 6 };
    Gap *gap = &walk->gap;
    const Step *steps = walk->steps.each;
    for (; gap->right + 1 < gap->wrong; walk->runs++) {
        const int index =
            walk->runs < STEPS_IN_TURN ? gap->right + 1 : (gap->right + gap->wrong) / 2;
        if (budget_is_spent(bench->reruns.budget)) return true;
        Sketch shorter = walk->corridor;
        shorter.goal = steps[index].place;
        Trial trial;
        if (!reruns_try(&bench->reruns, (Grids){&shorter, 1}, &trial)) return false;
        if (trial.verdict == PROGRAM_CORRECT) {
            gap->right = index;
        } else if (trial.verdict == bench->found->verdict) {
            gap->wrong = index;
            bench_keep(bench, &trial);
        } else {
            return true;
        }
    }
    if (gap->wrong > 0) tell_step(walk, bench->finding);
    return true;
}

/* The corridors -------------------------------------------------------------------------------- */

static void draw_corridors(Corridors *corridors, Reruns *reruns) {
    for (const Corridor *each = reruns->puzzle->corridors; each->rows; each++) {
        Sketch grid;
        if (!sketch_from_text(reruns->work, &reruns->random, reruns->puzzle, each->rows, each->k,
                              &grid))
            return;
        for (int turns = 0; turns < each->turns; turns++) {
            assert(corridors->count < MOST_CORRIDORS);
            corridors->is_suspect[corridors->count] = true;
            corridors->each[corridors->count++] = grid;
            if (!sketch_transpose(&grid)) return;
            sketch_flip(&grid, FLIP_LEFT_TO_RIGHT);
        }
    }
}

/* One run of several clears those that it gets right. No more go together than a program has to
 * take, and none for one that may hang, since that would cost a whole limit twice. */
static bool sift(Corridors *corridors, Reruns *reruns) {
    const int most = reruns->puzzle->contest.most_cases;
    const int together = reruns->keeps_limits ? 1 : most > 1 ? most : reruns->grids_a_run;
    const Grids grids = {corridors->each + corridors->sifted,
                         (int)smaller(together, corridors->count - corridors->sifted)};
    Trial trial;
    if (grids.count > 1 && !reruns_try(reruns, grids, &trial)) return false;
    for (int i = 0; i < grids.count && grids.count > 1; i++)
        corridors->is_suspect[corridors->sifted + i] =
            !trial.replies[i].is_right || !run_succeeded(&trial.run);
    corridors->sifted += grids.count;
    return true;
}

/* The counterexample should show the fault that has failed the test, unless that is only speed. A
 * program that gives no answer anywhere has yet to be mended before its rules can be tried. */
static bool shows_a_misreading(const Corridors *corridors, const Bench *bench, const Trial *trial) {
    if (trial->verdict == PROGRAM_WRONG && verdict_runs_out(bench->verdict)) return true;
    return trial->verdict == bench->verdict && trial_lacks_a_right_answer(trial) &&
           (trial->verdict == PROGRAM_WRONG || corridors->next > 0);
}

bool corridors_continue(Corridors *corridors, Bench *bench) {
    Reruns *reruns = &bench->reruns;
    if (!corridors->count) draw_corridors(corridors, reruns);
    for (; !corridors->has_failed && corridors->next < corridors->count; corridors->next++) {
        if (budget_is_spent(reruns->budget) || !work_ok(reruns->work)) return work_ok(reruns->work);
        if (corridors->next == corridors->sifted && !sift(corridors, reruns)) return false;
        if (!corridors->is_suspect[corridors->next]) continue;

        const Sketch *grid = &corridors->each[corridors->next];
        Trial trial;
        if (!reruns_try(reruns, (Grids){grid, 1}, &trial)) return false;
        if (trial.verdict == PROGRAM_CORRECT) continue;
        if (trial.verdict == bench->verdict && verdict_runs_out(trial.verdict)) {
            bench_keep(bench, &trial);
            corridors->endless = grid;
        }
        if (!shows_a_misreading(corridors, bench, &trial)) return true;

        bench_keep(bench, &trial);
        corridors->has_failed = walk_begin(&corridors->walk, bench, grid);
    }
    return !corridors->has_failed || walk_continue(&corridors->walk, bench);
}
