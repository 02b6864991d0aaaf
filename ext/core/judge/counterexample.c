/* Starts from the case that failed, tries tiny grids, and then shrinks the best so far. A grid
 * becomes the best only when the program, run on it alone, fails in the same way as on the test.
 *
 * Where a file may hold many cases, one run sifts hundreds of grids for those to try alone. */
#include "core/judge/counterexample.h"

#include "core/draw/scene.h"
#include "core/judge/naming.h"
#include "core/judge/smaller.h"
#include "core/verdict/cases.h"

typedef struct {
    Reruns *reruns;
    Work *work;
    ProgramVerdict verdict; /* that a counterexample must get */
    Sketch best;            /* has no cells until one is confirmed */
    bool has_passed;        /* the last grid that was tried alone */
    Counterexample *found;
} Search;

bool has_counterexample(const Trial *failure) {
    return failure->verdict == PROGRAM_WRONG || failure->verdict == PROGRAM_RUNTIME_ERROR ||
           (failure->verdict == PROGRAM_MALFORMED && !failure->has_stray_output);
}

static void keep(Counterexample *found, const Trial *trial) {
    const int index = (int)smaller(trial_first_miss(trial), trial->cases - 1);
    const Reply *reply = &trial->replies[index];
    found->input.size = found->printed.size = 0;
    buffer_add(&found->input, trial->input.at, trial->input.size);
    buffer_add(&found->printed, reply->printed.at, reply->printed.size);
    found->cases = trial->cases;
    found->case_number = index + 1;
    found->expected = reply->expected;
}

/* Makes the grid the best, if it is a counterexample. */
static bool try_alone(Search *search, const Sketch *grid) {
    Trial trial;
    if (!reruns_try(search->reruns, grid, 1, &trial)) return false;
    search->has_passed = trial.verdict == PROGRAM_CORRECT;
    if (trial.verdict != search->verdict || !has_counterexample(&trial)) return false;

    search->best = *grid;
    keep(search->found, &trial);
    return true;
}

/* A crash loses what was not yet flushed, so the culprit may come after the last answer. */
static bool try_for_crash(Search *search, const Sketch *grids, int count, const Trial *trial) {
    int first = 0;
    while (first < count - 1 && trial->replies[first].printed.size) first++;
    if (try_alone(search, &grids[first])) return true;

    /* Keep to whichever half crashes. */
    for (count -= first; count > 1 && reruns_may_go_on(search->reruns);) {
        const int half = count / 2;
        Trial part;
        if (!reruns_try(search->reruns, grids + first, half, &part)) return false;
        const bool is_in_first_half = part.verdict == PROGRAM_RUNTIME_ERROR;
        first += is_in_first_half ? 0 : half;
        count = is_in_first_half ? half : count - half;
    }
    return reruns_may_go_on(search->reruns) && try_alone(search, &grids[first]);
}

/* Makes the first grid that is a counterexample the best. */
static bool try_together(Search *search, const Sketch *grids, int count) {
    enum { MOST_SUSPECTS = 3 }; /* more false alarms mean that cases affect each other */
    if (count <= 1) return count == 1 && try_alone(search, grids);

    Trial trial;
    if (!reruns_try(search->reruns, grids, count, &trial)) return false;
    if (search->verdict == PROGRAM_RUNTIME_ERROR)
        return trial.verdict == PROGRAM_RUNTIME_ERROR &&
               try_for_crash(search, grids, count, &trial);

    for (int i = 0, suspects = 0; i < count && suspects < MOST_SUSPECTS; i++) {
        const Reply *reply = &trial.replies[i];
        const bool is_number = number_as_printed(search->work, reply->printed).kind == NUMBER_WHOLE;
        if (reply->is_right || is_number != (search->verdict == PROGRAM_WRONG)) continue;
        if (try_alone(search, &grids[i])) return true;
        suspects++;
    }
    return false;
}

/* Returns the test's cases, or NULL on failure. */
static Sketch *read_grids(Search *search, Span input, int count) {
    Work *work = search->work;
    Sketch *grids = work_alloc(work, (size_t)count * sizeof *grids);
    Cases cases;
    if (!grids || !cases_begin(work, search->reruns->exercise->puzzle, input, &cases)) return NULL;

    for (int i = 0; i < count && cases_next(&cases); i++) {
        sketch_from_problem(work, &search->reruns->random, &cases.problem, &grids[i]);
        cases.mark = work->mark; /* or the next case would take the sketch's memory */
    }
    return work_ok(work) ? grids : NULL;
}

static void try_tiny_grids(Search *search, const Sketch *bound) {
    enum { MOST_RUNS = 20 };
    const int grids_a_run = search->reruns->grids_a_run, most = (int)larger(MOST_RUNS, grids_a_run);
    Sketch *grids = work_alloc(search->work, (size_t)most * sizeof *grids);
    const int count = grids ? draw_tiny_grids(bound, most, grids) : 0;
    for (int first = 0; first < count && reruns_may_go_on(search->reruns); first += grids_a_run)
        if (try_together(search, grids + first, (int)smaller(grids_a_run, count - first))) return;
}

/* Goes round the reductions until none of them helps. After one that does, it goes on from the same
 * place in the new list, since those before it have just failed. */
static void shrink(Search *search) {
    Work *work = search->work;
    Buffer list = buffer_new(work);
    Sketch *grids = work_alloc(work, (size_t)search->reruns->grids_a_run * sizeof *grids);
    reductions_list(&search->best, &list);

    for (size_t next = 0, failures = 0;
         failures < list.size / sizeof(Reduction) && reruns_may_go_on(search->reruns);) {
        const Mark mark = work->mark;
        const size_t total = list.size / sizeof(Reduction);
        const size_t taken = (size_t)smaller(search->reruns->grids_a_run, (int64_t)total);
        int count = 0;
        for (size_t i = 0; i < taken; i++)
            count += reduction_apply(&search->best, ((Reduction *)list.data)[(next + i) % total],
                                     &grids[count]);

        if (try_together(search, grids, count)) {
            reductions_list(&search->best, &list);
            failures = 0;
        } else {
            work_rewind(work, mark);
            next += taken;
            failures += taken;
        }
    }
    buffer_free(&list);
}

static void draw_picture(const Sketch *grid, Buffer *picture) {
    Problem problem;
    Scene scene;
    if (sketch_to_problem(grid, &problem) && scene_build(grid->work, &problem, NULL, &scene))
        scene_draw_text(&scene, picture);
}

bool counterexample_find(Work *work, const Runner *runner, const Exercise *exercise, int failed,
                         const Trial *failure, Counterexample *found) {
    assert(has_counterexample(failure));
    Reruns reruns = reruns_begin(work, runner, exercise, failed, failure);
    Search search = {&reruns, work, failure->verdict, .found = found};

    /* The whole test stands, unless one grid is confirmed alone. */
    *found = (Counterexample){buffer_new(work), .printed = buffer_new(work),
                              .picture = buffer_new(work)};
    keep(found, failure);
    const Sketch *grids = read_grids(&search, failure->input, failure->cases);
    if (!grids) return false;
    const Sketch *culprit = &grids[found->case_number - 1];
    const bool is_confirmed = try_alone(&search, culprit);
    found->passes_alone = search.has_passed;
    if (!is_confirmed && failure->cases > 1) try_together(&search, grids, failure->cases);

    try_tiny_grids(&search, search.best.blocked ? &search.best : culprit);
    if (search.best.blocked) shrink(&search);
    if (search.best.blocked && failure->verdict != PROGRAM_RUNTIME_ERROR)
        found->mistake = name_mistake(&reruns);
    draw_picture(search.best.blocked ? &search.best : culprit, &found->picture);
    return work_ok(work);
}
