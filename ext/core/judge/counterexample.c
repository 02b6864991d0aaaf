/* Starts from the case that failed, tries tiny grids, and then shrinks the best so far. A grid
 * becomes the best only when the program, run on it alone, fails in the same way as on the test.
 *
 * Each stage offers batches of grids to the sieve, until it has no more. No stage runs the program,
 * so the search can stop wherever a run is pending. */
#include "core/judge/counterexample.h"

#include "core/judge/reruns.h"
#include "core/verdict/cases.h"

static bool offer(Search *search, const Sketch *grids, int count) {
    search->sieve = sieve_new(search->sieve.verdict, (Grids){grids, count});
    return true;
}

static const Sketch *smallest_so_far(const Search *search) {
    return search_has_grid(search) ? &search->best : search->culprit;
}

static bool offer_failed_case(Search *search) {
    return search->batches == 0 && offer(search, search->culprit, 1);
}

static bool offer_whole_test(Search *search) {
    return search->batches == 0 && !search_has_grid(search) && search->test.count > 1 &&
           offer(search, search->test.each, search->test.count);
}

/* They come smallest first, so the first that fails ends the stage. */
static bool offer_tiny_grids(Search *search) {
    enum { MOST_RUNS = 20 };
    const Reruns *reruns = search->reruns;
    if (!search_has_grid(search) && search->test.count > 1)
        return false; /* cases affect each other */
    if (search->batches == 0) {
        const int most = (int)larger(MOST_RUNS, reruns->grids_a_run);
        Sketch *grids = work_alloc(reruns->work, (size_t)most * sizeof *grids);
        search->tiny_grids =
            (Grids){grids, grids ? draw_tiny_grids(smallest_so_far(search), most, grids) : 0};
    } else if (search->sieve.found) {
        return false;
    }

    const int first = search->batches * reruns->grids_a_run;
    const int count = (int)smaller(reruns->grids_a_run, search->tiny_grids.count - first);
    return count > 0 && !budget_is_spent(reruns->budget) &&
           offer(search, search->tiny_grids.each + first, count);
}

/* After a reduction that helps, it goes on from the same place in the new list, since those before
 * it have just failed. */
static bool move_shrinker_on(Search *search) {
    Work *work = search->reruns->work;
    Shrinker *shrinker = &search->shrinker;
    if (search->batches == 0)
        shrinker->grids = work_alloc(work, (size_t)search->reruns->grids_a_run * sizeof(Sketch));

    if (search->batches == 0 || search->sieve.found) {
        reductions_list(&search->best, &shrinker->reductions);
        shrinker->failures = 0;
    } else {
        work_rewind(work, shrinker->mark);
        shrinker->next += shrinker->taken;
        shrinker->failures += shrinker->taken;
    }
    shrinker->mark = work->mark;
    return work_ok(work);
}

/* Goes round the reductions of the best grid, until none of them helps. */
static bool offer_reductions(Search *search) {
    Shrinker *shrinker = &search->shrinker;
    if (!search_has_grid(search) || !move_shrinker_on(search)) return false;

    const Reduction *reductions = shrinker->reductions.each;
    const int total = shrinker->reductions.count;
    if (shrinker->failures >= total || budget_is_spent(search->reruns->budget)) return false;

    int count = 0;
    shrinker->taken = (int)smaller(search->reruns->grids_a_run, total);
    for (int i = 0; i < shrinker->taken; i++)
        count += reduction_apply(&search->best, reductions[(shrinker->next + i) % total],
                                 &shrinker->grids[count]);
    return offer(search, shrinker->grids, count);
}

static bool (*const stages[])(Search *) = {offer_failed_case, offer_whole_test, offer_tiny_grids,
                                           offer_reductions};

void counterexample_keep(Counterexample *found, const Trial *trial) {
    const int index = (int)smaller(trial_first_miss(trial), trial->cases - 1);
    const Reply *reply = &trial->replies[index];
    found->input.size = found->printed.size = 0;
    buffer_add(&found->input, trial->input.at, trial->input.size);
    buffer_add(&found->printed, reply->printed.at, reply->printed.size);
    found->verdict = trial->verdict;
    found->cases = trial->cases;
    found->case_number = index + 1;
    found->expected = reply->expected;
}

static bool run_for_sieve(Search *search) {
    Trial trial;
    if (!reruns_try(search->reruns, search->sieve.next, &trial)) return false;
    sieve_take(search->reruns->work, &search->sieve, &trial);
    if (search->sieve.found) {
        search->best = *search->sieve.found;
        counterexample_keep(search->found, &trial);
        transcript_keep(search->transcript, &trial);
    }
    return true;
}

bool grids_of_trial(Reruns *reruns, const Trial *trial, Grids *grids) {
    Work *work = reruns->work;
    Sketch *each = work_alloc(work, (size_t)trial->cases * sizeof *each);
    Cases cases;
    if (!each || !cases_begin(work, reruns->puzzle, trial->input, &cases)) return false;

    for (int i = 0; i < trial->cases && cases_next(&cases); i++) {
        sketch_from_problem(work, &reruns->random, &cases.problem, &each[i]);
        cases.mark = work->mark; /* or the next case would take the sketch's memory */
    }
    *grids = (Grids){each, trial->cases};
    return work_ok(work);
}

void search_begin(Search *search, Reruns *reruns, Grids test, Counterexample *found,
                  Transcript *transcript) {
    *search = (Search){reruns,
                       found,
                       transcript,
                       test,
                       &test.each[found->case_number - 1],
                       .sieve.verdict = found->verdict,
                       .shrinker.reductions.work = reruns->work};
}

bool search_continue(Search *search) {
    Work *work = search->reruns->work;
    while (search->stage < COUNT_OF(stages) && work_ok(work)) {
        if (search->sieve.next.count) {
            if (!run_for_sieve(search)) return false;
        } else if (stages[search->stage](search)) {
            search->batches++;
        } else {
            search->stage++;
            search->batches = 0;
        }
    }
    return work_ok(work);
}
