/* The experiments on the wrong programs of pool/, which share no code with the product. Whatever a
 * finding shows must stand when the program is run again, by the reference's answers. */
#include <stdio.h>

#define Run PoolRun /* the judge has a Run too */
#include "core/pool/pool.h"
#undef Run

#include "core/base/text.h"
#include "fake_runner.h"
#include "support/core.h"
#include "support/tap.h"

enum { STEPS = 3000000 };

typedef struct {
    const Program *program;
    int variant;
} Entrant;

static bool run_entrant(Work *work, void *data, Span input, Limits limits, Run *run) {
    (void)limits;
    const Entrant *entrant = data;
    const PoolRun own =
        run_program(entrant->program, entrant->variant, text_copy(work, input).at, STEPS);
    *run = (Run){own.has_crashed      ? CRASHED
                 : own.steps_left < 0 ? OVER_TIME
                                      : ENDED_BY_ITSELF,
                 .output = text_copy(work, span_of(own.output)), .first_errors = span_of(""),
                 .last_errors = span_of("")};
    return true;
}

/* The answer that it prints for a file of one case. */
static long answer_to(Work *work, Entrant *entrant, const Buffer *input) {
    Run run;
    run_entrant(work, entrant, buffer_span(input), default_limits, &run);
    return run.ending == ENDED_BY_ITSELF ? strtol(span_after_last(run.output, ' ').at, NULL, 10)
                                         : CRASH;
}

static void check_pair(Work *work, const Puzzle *puzzle, Entrant *entrant, const Result *result) {
    const Span right = buffer_span(&result->finding.passes),
               wrong = buffer_span(&result->counterexample.input);
    int changes = 0;
    for (size_t i = 0; i < right.size && right.size == wrong.size; i++)
        changes += right.at[i] != wrong.at[i];

    const long before = answer_to(work, entrant, &result->finding.passes),
               after = answer_to(work, entrant, &result->counterexample.input);
    EXPECT(changes == 1 && before == right_answer(puzzle, right) &&
               right_answer(puzzle, wrong) <= before &&
               (after == UNREACHABLE || after > right_answer(puzzle, wrong)),
           "%s: the pair does not stand", entrant->program->name);
}

/* Returns its family. */
static Family judge_entrant(const Suite *suite, Entrant entrant, bool *is_wrong) {
    static Judge judge;
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    const Exercise exercise = {suite->puzzle, suite->tests, suite->count};
    judge_begin(&judge, &work, &exercise, (Runner){run_entrant, &entrant, NULL, default_limits, 20},
                true);
    judge_continue(&judge);

    const Result *result = &judge.result;
    const Counterexample *found = &result->counterexample;
    const Family family = result->finding.family;
    if (family == OF_PRUNING) check_pair(&work, suite->puzzle, &entrant, result);
    if (family == OF_RULES && found->verdict == PROGRAM_WRONG)
        EXPECT(answer_to(&work, &entrant, &found->input) !=
                   right_answer(suite->puzzle, buffer_span(&found->input)),
               "%s is right on its corridor", entrant.program->name);
    EXPECT((family == OF_LEFTOVER) <= (found->cases > 1), "%s leaves something over in one case",
           entrant.program->name);

    *is_wrong = result->verdict == PROGRAM_WRONG;
    if (getenv("LIST_FINDINGS"))
        printf("# %-9s %-13s %-26s %s\n", family ? family_name(family) : "-",
               program_verdict_name(result->verdict),
               result->finding.mistake ? result->finding.mistake->name : "", entrant.program->name);
    work_end(&work);
    return family;
}

static void try_pools(const Puzzle *puzzle, const Program *const *pools, double least_share) {
    static Suite suite;
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    if (!suite_make(&work, puzzle, span_of(DEFAULT_SEED), &suite)) abort();

    int wrong = 0, found = 0;
    for (; *pools; pools++)
        for (const Program *program = *pools; program->name; program++) {
            bool is_wrong = false;
            const bool has_finding = program->fate == WRONG_ANSWER &&
                                     judge_entrant(&suite, (Entrant){program}, &is_wrong);
            wrong += is_wrong;
            found += is_wrong && has_finding;
        }
    printf("# %d of %d programs with a wrong answer get a finding\n", found, wrong);
    EXPECT(found >= least_share * wrong, "the experiments have grown weaker");
    tap_report("%s: most wrong programs get a finding, and each stands", puzzle->kind);
    work_end(&work);
}

int main(void) {
    try_pools(&tree_cut_puzzle,
              (const Program *[]){tree_cut_pool, tree_cut_second_pool, tree_cut_third_pool,
                                  tree_cut_fourth_pool, NULL},
              0.75);
    try_pools(&laser_puzzle,
              (const Program *[]){laser_pool, laser_second_pool, laser_third_pool, NULL}, 0.85);
    return tap_finish();
}
