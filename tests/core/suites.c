/* puzzle_suite against the pools of programs in pool/, and against every variant of every mistake.
 *
 * As a test it takes one seed and a sample of each program's variants. `suites SEEDS [STEPS]` takes
 * every variant of the wrong ones, and prints the shares that docs/performance.md gives. */
#include <stdio.h>

#include "core/generate/suite.h"
#include "core/pool/pool.h"
#include "core/verdict/cases.h"
#include "support/core.h"
#include "support/tap.h"

typedef struct {
    int seeds;
    long steps;        /* for a run on one file */
    int most_variants; /* of a wrong program */
    bool tries_traps;  /* which is only for comparison */
} Effort;

/* Both end with a NUL, for the programs. */
typedef struct {
    const char *input, *output;
    Group group;
} File;

typedef struct {
    File each[MOST_TESTS];
    int count;
} Files;

static void add_file(Files *files, Buffer *input, Buffer *output, Group group) {
    buffer_add_char(input, '\0');
    buffer_add_char(output, '\0');
    files->each[files->count++] = (File){input->data, output->data, group};
}

static Files suite_files(Work *work, const Puzzle *puzzle, int seed) {
    Suite suite;
    Files files = {.count = 0};
    if (!suite_make(work, puzzle, span_of(message_format("%d", seed).text), &suite)) abort();
    for (Test *test = suite.tests; test < suite.tests + suite.count; test++)
        add_file(&files, &test->input, &test->output, test->group);
    return files;
}

/* Ten traps with consecutive seeds, in as few files as the contest allows. */
static Files trap_files(Work *work, const Puzzle *puzzle, int seed) {
    const int k = puzzle_takes_k(puzzle) ? 2 : 0;
    const int per_file = puzzle->contest.most_cases;
    Files files = {.count = 0};
    for (int first = 0; first < 10; first += per_file) {
        Buffer input = buffer_new(work), output = buffer_new(work);
        cases_write_head(puzzle, per_file, &input);
        for (int i = first; i < first + per_file; i++) {
            const Plain trap = generated(puzzle, 10 * seed + i, 10, 10, k, "trap");
            const Span text = spell(trap, 0);
            Problem problem;
            problem_read(work, puzzle, text, k, &problem);
            cases_write_case(work, &problem, &input);
            free((char *)text.at);
            free(trap.cells);
        }

        Cases cases;
        cases_begin(work, puzzle, buffer_span(&input), &cases);
        cases_write_output(&cases, &output);
        add_file(&files, &input, &output, TRAPS);
    }
    return files;
}

static bool passes(const Program *program, int variant, const Files *files, long steps) {
    for (const File *file = files->each; file < files->each + files->count; file++) {
        const Run run = run_program(program, variant, file->input, steps);
        if (run.has_crashed || run.steps_left < 0 || strcmp(run.output, file->output) != 0)
            return false;
    }
    return true;
}

/* The share of a program's variants that the files fail. */
static double share_failed(const Program *program, const Files *files, Effort effort) {
    enum { FEW = 3, PRIME = 101 }; /* runs of the right and of the slow are long */
    const int count =
        (int)smaller(program->variants, program->fate == WRONG_ANSWER ? effort.most_variants : FEW);
    int failed = 0;
    for (int i = 0; i < count; i++)
        failed += !passes(program, i * PRIME % program->variants, files, effort.steps);
    return (double)failed / count;
}

/* Of the programs that deserve to fail, each counting the same however many variants it has. */
typedef struct {
    int programs, wrong;
    double by_suite, by_traps, before_speed;
} Shares;

typedef struct {
    const Puzzle *puzzle;
    const Program *programs[5]; /* ends with NULL */
} Pool;

static Files without_speed(const Files *suite) {
    Files files = {.count = 0};
    for (int i = 0; i < suite->count; i++)
        if (suite->each[i].group != SPEED) files.each[files.count++] = suite->each[i];
    return files;
}

static void try_program(const Program *program, const Files *suite, const Files *traps,
                        Effort effort, Shares *shares) {
    const double failed = share_failed(program, suite, effort);
    if (program->fate == ACCEPTED) {
        EXPECT(failed == 0, "%s is right, but fails", program->name);
        return;
    }

    const Files small = without_speed(suite);
    const double failed_early = share_failed(program, &small, effort);
    if (program->fate == TOO_MANY_STEPS)
        EXPECT(failed_early == 0, "%s is only slow, but fails basics or traps", program->name);
    shares->wrong += program->fate == WRONG_ANSWER;
    shares->before_speed += failed_early;

    EXPECT(failed == 1, "%.0f%% of the variants of %s pass", 100 * (1 - failed), program->name);
    shares->programs++;
    shares->by_suite += failed;
    if (effort.tries_traps) shares->by_traps += share_failed(program, traps, effort);
}

static void try_pool(const Pool *pool, Effort effort) {
    Shares shares = {0};
    for (int seed = 1; seed <= effort.seeds; seed++) {
        Work work;
        work_begin(&work, malloc_host(cpu_detect()));
        const Files suite = suite_files(&work, pool->puzzle, seed),
                    traps = effort.tries_traps ? trap_files(&work, pool->puzzle, seed)
                                               : (Files){.count = 0};
        for (int i = 0; pool->programs[i]; i++)
            for (const Program *program = pool->programs[i]; program->name; program++)
                try_program(program, &suite, &traps, effort, &shares);
        work_end(&work);
    }

    printf("# of %d programs the suite fails %.1f%%\n", shares.programs / effort.seeds,
           100 * shares.by_suite / shares.programs);
    printf("# basics and traps fail %.1f%% of the wrong ones\n",
           100 * shares.before_speed / shares.wrong);
    if (effort.tries_traps)
        printf("# ten traps fail %.1f%%\n", 100 * shares.by_traps / shares.programs);
    tap_report("%s: the suite fails the wrong and the slow programs, and no right one; the slow "
               "fail only speed",
               pool->puzzle->kind);
}

static bool exposes(Work *work, const Puzzle *puzzle, const Files *files, Variant variant) {
    for (const File *file = files->each; file < files->each + files->count; file++) {
        Cases cases;
        cases_begin(work, puzzle, span_of(file->input), &cases);
        for (int64_t answer; cases_next(&cases) && cases_solve(&cases, &answer);)
            if (variant_answer(work, &cases.problem, variant) != answer) return true;
    }
    return false;
}

static void try_variants(const Puzzle *puzzle, Effort effort) {
    for (int seed = 1; seed <= effort.seeds; seed++) {
        Work work;
        work_begin(&work, malloc_host(cpu_detect()));
        const Files suite = suite_files(&work, puzzle, seed);
        for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++) {
            Variant variant = {mistake};
            do
                EXPECT(exposes(&work, puzzle, &suite, variant),
                       "seed %d lets %s pass, in form %d and order %d", seed, mistake->name,
                       variant.form, variant.order);
            while (variant_next(&variant));
        }
        work_end(&work);
    }
    tap_report("%s: the suite exposes every variant of every known mistake", puzzle->kind);
}

/* It stands for a bug that nobody has thought of: wrong on one grid in `odds`, by a hash. */
static bool is_caught_by_chance(const Puzzle *puzzle, int seed, int most_side, uint64_t odds) {
    Work work;
    work_begin(&work, malloc_host(cpu_detect()));
    const Files suite = suite_files(&work, puzzle, seed);
    bool is_caught = false;
    for (const File *file = suite.each; file < suite.each + suite.count; file++) {
        Cases cases;
        for (cases_begin(&work, puzzle, span_of(file->input), &cases); cases_next(&cases);) {
            const Grid *grid = &cases.problem.grid;
            const uint64_t hash =
                hash_bytes((uint64_t)seed, (Span){grid->text, (size_t)grid->size});
            is_caught |= larger(grid->rows, grid->cols) <= most_side &&
                         hash_number(hash, (uint64_t)cases.problem.k) % odds == 0;
        }
    }
    work_end(&work);
    return is_caught;
}

static void try_chance(const Puzzle *puzzle, int most_side, uint64_t odds, Effort effort) {
    const int seeds = (int)larger(20, effort.seeds);
    int caught = 0;
    for (int seed = 1; seed <= seeds; seed++)
        caught += is_caught_by_chance(puzzle, seed, most_side, odds);
    printf("# %d of %d seeds catch it\n", caught, seeds);
    EXPECT(10 * caught >= 9 * seeds, "the suite has too few random grids");
    tap_report("%s: the suite fails a program that is wrong on one small grid in %d", puzzle->kind,
               (int)odds);
}

int main(int argc, char **argv) {
    Effort effort = {.seeds = 1, .steps = 3000000, .most_variants = 12, .tries_traps = argc > 1};
    if (argc > 1) effort.seeds = (int)strtol(argv[1], NULL, 10);
    if (argc > 1) effort.most_variants = INT32_MAX;
    if (argc > 2) effort.steps = strtol(argv[2], NULL, 10);

    const Pool pools[] = {
        {&tree_cut_puzzle,
         {tree_cut_pool, tree_cut_second_pool, tree_cut_third_pool, tree_cut_fourth_pool}},
        {&laser_puzzle, {laser_pool, laser_second_pool, laser_third_pool}},
    };
    try_variants(&tree_cut_puzzle, effort);
    try_variants(&laser_puzzle, effort);
    try_chance(&laser_puzzle, 6, 20, effort);
    try_chance(&tree_cut_puzzle, 10, 100, effort);
    for (int i = 0; i < COUNT_OF(pools); i++) try_pool(&pools[i], effort);
    return tap_finish();
}
