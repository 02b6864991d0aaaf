/* A program that is right on a best path alone, and answers too high on the whole grid, must turn
 * wrong somewhere between the two, as cells are opened and k is raised. Neither change can raise
 * the answer. So at that change a new way has shut out the best one, or overwritten it. */
#include "core/generate/generate.h"
#include "core/judge/finding.h"
#include "core/puzzle/replay.h"

/* "No way through" is the highest answer of all. */
static bool is_too_high(int64_t got, int64_t expected) {
    return expected != UNREACHABLE && (got > expected || got == UNREACHABLE);
}

bool answer_is_too_high(Work *work, const Counterexample *found) {
    return is_too_high(answer_as_evidence(number_as_typed(work, buffer_span(&found->printed))),
                       found->expected);
}

void pruning_begin(Pruning *pruning, const Sketch *failed) {
    *pruning = (Pruning){{*failed}, 1, .cells.work = failed->work};
}

/* Blocks every cell off a best path, and leaves just the cuts that it needs. */
static bool narrow(Pruning *pruning, const Sketch *start) {
    Sketch *narrowed = &pruning->narrowed;
    Steps steps = {.work = start->work};
    *narrowed = *start;
    narrowed->k = 0;
    if (!sketch_allocate(narrowed) || !best_steps(start, &steps)) return false;

    memset(narrowed->blocked, true, (size_t)sketch_cells(start));
    FOR_EACH (const Step, step, &steps)
        narrowed->k += *sketch_at(narrowed, step->place) = step->action == CUT;
    ARRAY_FREE(&steps);

    pruning->cells.count = 0;
    for (Place at = {0, 0}; at.row < start->rows; at.row++)
        for (at.col = 0; at.col < start->cols; at.col++)
            if (*sketch_at(narrowed, at) && !*sketch_at(start, at)) ARRAY_ADD(&pruning->cells, at);
    pruning->gap = (Gap){-1, pruning->cells.count + start->k - narrowed->k + 1};
    return work_ok(pruning->cells.work);
}

static bool is_corridor(const Sketch *grid) {
    for (Place at = {0, 0}; at.row < grid->rows; at.row++) {
        for (at.col = 0; at.col < grid->cols; at.col++) {
            int ways = place_equals(at, grid->start) || place_equals(at, grid->goal);
            for (Heading way = UP; way < HEADINGS; way++)
                ways += sketch_holds(grid, place_ahead(at, way)) &&
                        !*sketch_at(grid, place_ahead(at, way));
            if (!*sketch_at(grid, at) && ways > 2) return false;
        }
    }
    return grid->k == 0;
}

static bool try_after(Pruning *pruning, Bench *bench, int changes, Trial *trial) {
    Sketch grid = pruning->narrowed;
    for (int i = 0; i < pruning->cells.count; i++)
        *sketch_at(&grid, pruning->cells.each[i]) = i >= changes;
    grid.k += (int)larger(0, changes - pruning->cells.count);
    return reruns_try(&bench->reruns, (Grids){&grid, 1}, trial);
}

/* With cuts to spend, even a narrowed grid has other ways, and the counterexample's may be failed.
 * Then other grids must serve. Where a run takes many, these two find them: the first runs random
 * grids, and the second runs the narrowed form of each on which an answer has been too high. */

static bool run_random_grids(Pruning *pruning, Reruns *reruns) {
    enum { LEAST_SIDE = 4, MOST_SIDE = 6, MOST_K = 3, MOST_GRIDS = 240 };
    const int count = (int)smaller(MOST_GRIDS, reruns->grids_a_run);
    if (!pruning->batch.count) {
        Sketch *grids = work_alloc(reruns->work, (size_t)count * sizeof *grids);
        for (int i = 0; grids && i < count; i++) {
            const int side = random_between(&reruns->random, LEAST_SIDE, MOST_SIDE);
            grids[i] = (Sketch){
                reruns->work,   &reruns->random,
                reruns->puzzle, side,
                side,           (int)smaller(1 + i % MOST_K, reruns->puzzle->contest.most_k)};
            if (sketch_allocate(&grids[i])) terrain_wilds(&grids[i]);
        }
        pruning->batch = (Grids){grids, count};
    }
    return work_ok(reruns->work) && reruns_try(reruns, pruning->batch, &(Trial){0});
}

static void add_start(Pruning *pruning, const Sketch *grid) {
    int at = pruning->count;
    for (; at > 0 && sketch_cells(&pruning->starts[at - 1]) > sketch_cells(grid); at--)
        if (at < MOST_STARTS) pruning->starts[at] = pruning->starts[at - 1];
    if (at < MOST_STARTS) pruning->starts[at] = *grid;
    pruning->count += pruning->count < MOST_STARTS;
}

static bool gather_starts(Pruning *pruning, Reruns *reruns) {
    Work *work = reruns->work;
    Clue clue;
    Sketch grid;
    pruning->count = pruning->tried = 0;
    for (int i = 0; i < reruns->evidence.answers.count; i++)
        if (evidence_clue(work, &reruns->evidence, i, &clue) &&
            is_too_high(clue.got, clue.expected) &&
            sketch_from_problem(work, &reruns->random, &clue.problem, &grid))
            add_start(pruning, &grid);

    Sketch *narrowed = work_alloc(work, MOST_STARTS * sizeof *narrowed);
    for (int i = 0; i < pruning->count && narrowed && narrow(pruning, &pruning->starts[i]); i++)
        narrowed[i] = pruning->narrowed;
    pruning->batch = (Grids){narrowed, (int)smaller(pruning->count, reruns->grids_a_run)};
    pruning->narrowed.blocked = NULL;
    return work_ok(work);
}

static bool sift_starts(Pruning *pruning, Reruns *reruns) {
    Trial trial;
    if (!reruns_try(reruns, pruning->batch, &trial)) return false;
    pruning->count = 0;
    for (int i = 0; i < pruning->batch.count; i++)
        if (trial.replies[i].is_right) pruning->starts[pruning->count++] = pruning->starts[i];
    return true;
}

/* Takes one run. The gap starts a step outside both ends, so each grid of the pair gets run alone.
 * The last run is of the wrong one, and must show its answer to be too high. */
static bool go_on(Pruning *pruning, Bench *bench) {
    Gap *gap = &pruning->gap;
    const bool is_closed = gap->right + 1 == gap->wrong;
    const int changes = is_closed ? gap->wrong : gap->right < 0 ? 0 : (gap->right + gap->wrong) / 2;
    Trial trial;
    if (!try_after(pruning, bench, changes, &trial)) return false;

    const int last = pruning->cells.count + pruning->starts[pruning->tried].k - pruning->narrowed.k;
    if (trial.verdict == PROGRAM_CORRECT && !is_closed && changes < last) {
        gap->right = changes;
        bench->finding->passes.size = 0;
        return buffer_add(&bench->finding->passes, trial.input.at, trial.input.size);
    }
    if (trial.verdict != PROGRAM_CORRECT && changes > gap->right + 1) {
        gap->wrong = changes;
        return true;
    }

    const bool fails_alike = trial.verdict == bench->verdict && trial_lacks_a_right_answer(&trial);
    const Number got = number_as_typed(bench->reruns.work, trial.replies->printed);
    const bool is_high = fails_alike && run_succeeded(&trial.run) &&
                         is_too_high(answer_as_evidence(got), trial.replies->expected);
    if (fails_alike && changes == 0 && is_corridor(&pruning->narrowed)) {
        bench_keep(bench, &trial);
        pruning->is_walking = walk_begin(&pruning->walk, bench, &pruning->narrowed);
    } else if (is_high && changes > 0) {
        bench_keep(bench, &trial);
        bench->finding->family = OF_PRUNING;
        bench->finding->facts.count = 0;
    }
    pruning->narrowed.blocked = NULL;
    pruning->tried++;
    return true;
}

static bool go_on_with_stage(Pruning *pruning, Bench *bench) {
    Reruns *reruns = &bench->reruns;
    if (pruning->stage != SIFTING_STARTS && pruning->tried < pruning->count)
        return (pruning->narrowed.blocked || narrow(pruning, &pruning->starts[pruning->tried])) &&
               go_on(pruning, bench);

    const bool takes_many = reruns->grids_a_run > 1 && bench->verdict != PROGRAM_RUNTIME_ERROR;
    if (pruning->stage == TRYING_FIRST &&
        !((!takes_many || run_random_grids(pruning, reruns)) && gather_starts(pruning, reruns)))
        return false;
    if (pruning->stage == SIFTING_STARTS && pruning->batch.count > 1 &&
        !sift_starts(pruning, reruns))
        return false;
    pruning->stage++;
    return true;
}

bool pruning_continue(Pruning *pruning, Bench *bench) {
    while (!bench->finding->family && pruning->stage != TRIED_ALL &&
           !budget_is_spent(bench->reruns.budget))
        if (!go_on_with_stage(pruning, bench)) return false;
    return !pruning->is_walking || walk_continue(&pruning->walk, bench);
}
