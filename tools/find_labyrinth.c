/* Searches for a 10 x 10 tree_cut grid that needs 100 commands or more.
 *
 *     make tools/find_labyrinth && tools/find_labyrinth K SEED
 *
 * It prints one as an entry of ext/core/tree_cut/labyrinths.c. The method is simulated annealing on
 * the answer: change a cell or two, keep the change if the route gets no shorter, and now and then
 * even if it does. A larger k takes longer, and may find nothing. */
#include <math.h>
#include <stdio.h>

#include "core/base/number.h"
#include "core/generate/generate.h"
#include "core/puzzle/puzzle.h"

enum { SIDE = 10, WANTED = 100, RUNS = 50, STEPS_IN_A_RUN = 4000000 };

/* In commands: a change that loses this many is kept about one time in three. */
static const double FIRST_TEMPERATURE = 2.5, LAST_TEMPERATURE = 0.8;

static bool accepts(Random *random, int64_t gain, double temperature) {
    const double chance = ldexp((double)(random_next(random) >> 11), -53);
    return gain >= 0 || chance < exp((double)gain / temperature);
}

/* Returns the longest answer that it reaches, and stops at one that is long enough. */
static int64_t anneal(Sketch *sketch, Sketch *trial) {
    terrain_wilds(sketch);
    int64_t answer = sketch_answer(sketch), longest = answer;
    for (int step = 0; step < STEPS_IN_A_RUN && answer < WANTED; step++) {
        const double cooled = (double)step / STEPS_IN_A_RUN;
        const double temperature =
            FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * cooled;
        sketch_copy(trial, sketch);
        terrain_mutate(trial);
        const int64_t changed = sketch_answer(trial);
        if (changed == UNREACHABLE || !accepts(sketch->random, changed - answer, temperature))
            continue;

        sketch_copy(sketch, trial);
        answer = changed;
        longest = larger(longest, answer);
    }
    return longest;
}

static void print_entry(const Sketch *sketch) {
    Problem problem;
    if (!sketch_to_problem(sketch, &problem)) return;
    printf("{%d, \"", sketch->k);
    for (int row = 0; row < SIDE; row++)
        printf("%.*s%s", SIDE, problem.grid.text + row * problem.grid.stride,
               row + 1 < SIDE ? " " : "\"},\n");
}

int main(int argc, char **argv) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    const Number k = number_as_printed(&work, span_of(argc == 3 ? argv[1] : ""));
    if (!number_is_count(k) || k.value > SIDE) {
        fprintf(stderr, "usage: find_labyrinth K SEED, with K from 0 to %d\n", SIDE);
        return 2;
    }

    Random random = {hash_bytes(0, span_of(argv[2]))};
    Sketch sketch = {&work, &random, puzzle_named(&work, span_of("tree_cut")),
                     SIDE,  SIDE,    (int)k.value};
    Sketch trial = sketch;
    bool is_found = false;
    if (sketch_allocate(&sketch) && sketch_allocate(&trial)) {
        for (int run = 1; run <= RUNS && !is_found; run++) {
            const int longest = (int)anneal(&sketch, &trial);
            fprintf(stderr, "run %d: %d commands\n", run, longest);
            is_found = longest >= WANTED;
        }
    }

    if (is_found) print_entry(&sketch);
    work_end(&work);
    return is_found ? 0 : 1;
}
