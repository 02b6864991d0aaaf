#include <limits.h>

#include "core/generate/generate.h"
#include "core/generate/suite.h"
#include "core/puzzle/puzzle.h"

void hunt_for_score(Sketch *sketch, Hunt hunt, Scoring *scoring, const void *aim) {
    assert(hunt.draws > 0);
    Sketch trial = *sketch;
    if (!sketch_allocate(&trial)) return;

    int best = INT_MIN;
    for (int i = 0; i < hunt.draws + hunt.changes && work_spend(sketch->work, 500); i++) {
        if (i < hunt.draws) {
            hunt.draw(&trial);
        } else {
            sketch_copy(&trial, sketch);
            terrain_mutate(&trial);
        }

        /* An equal score is taken too, so that the search drifts across level ground. */
        int score = scoring(&trial, aim, best);
        if (score >= best && hunt.spares_slow_programs && !yields_to_brute_force(&trial))
            score = INT_MIN;
        if (score < best) continue;
        best = score;
        sketch_copy(sketch, &trial);
    }
}

/* The variants of one mistake, side by side in Suite.targets. */
typedef struct {
    Target *each;
    int count;
} Targets;

static Targets targets_of(Suite *suite, const Mistake *mistake) {
    int first = 0;
    while (first < suite->targets.count && suite->targets.each[first].variant.mistake != mistake)
        first++;

    const bool is_new = first == suite->targets.count;
    Target target = {{mistake}};
    int count = 0;
    do {
        if (is_new && !ARRAY_ADD(&suite->targets, target)) return (Targets){NULL, 0};
        count++;
    } while (variant_next(&target.variant));
    return (Targets){suite->targets.each + first, count};
}

/* The few variants that one hunt is after. To run all of them on each grid would take too long. */
enum { QUARRIES = 8 };

typedef struct {
    Variant each[QUARRIES];
} Quarries;

/* Each is the least exposed of a few that are drawn at random. */
static Quarries pick_quarries(Targets variants, Random *random) {
    enum { DRAWN = 24 };
    Quarries quarries;
    for (int i = 0; i < QUARRIES; i++) {
        const Target *least = NULL;
        for (int drawn = 0; drawn < DRAWN; drawn++) {
            const Target *target = &variants.each[random_below(random, variants.count)];
            if (!least || target->exposures < least->exposures) least = target;
        }
        quarries.each[i] = least->variant;
    }
    return quarries;
}

/* How many of the quarries it exposes, or -1 if it is unsolvable. */
static int score_exposures(const Sketch *sketch, const void *aim, int least) {
    const Quarries *quarries = aim;
    Work *work = sketch->work;
    const Mark mark = work->mark;
    Problem problem;
    const int64_t answer =
        sketch_to_problem(sketch, &problem) ? problem_solve(work, &problem) : UNREACHABLE;

    int score = answer == UNREACHABLE ? -1 : QUARRIES;
    for (int i = 0; i < QUARRIES && score >= larger(least, 0); i++)
        score -= variant_answer(work, &problem, quarries->each[i]) == answer;
    work_rewind(work, mark);
    return score;
}

static void count_exposures(Targets variants, const Sketch *sketch) {
    Work *work = sketch->work;
    const Mark mark = work->mark;
    Problem problem;
    if (!sketch_to_problem(sketch, &problem)) return;

    const int64_t answer = problem_solve(work, &problem);
    for (Target *target = variants.each; target < variants.each + variants.count; target++)
        target->exposures += variant_answer(work, &problem, target->variant) != answer;
    work_rewind(work, mark);
}

void hunt_for_mistake(Suite *suite, Sketch *sketch, Hunt hunt, const char *mistake) {
    const Targets variants = targets_of(suite, mistake_named(suite->puzzle, span_of(mistake)));
    if (!variants.count) return;
    const Quarries quarries = pick_quarries(variants, &suite->random);
    hunt_for_score(sketch, hunt, score_exposures, &quarries);
    if (work_ok(suite->work)) count_exposures(variants, sketch);
}
