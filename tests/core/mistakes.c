/* The known mistakes against separately written buggy programs, and the grids that are meant to
 * trip those up. */
#include "core/puzzle/mistake.h"
#include "core/tree_cut/tree_cut.h"
#include "support/core.h"
#include "support/tap.h"
#include "support/wrong.h"

static void try_adding_a_mistake(const Puzzle *puzzle) {
    Mistake longer[32] = {puzzle->mistakes[0]};
    longer[0].name = "a_new_mistake";
    for (int i = 0; puzzle->mistakes[i].name; i++) longer[i + 1] = puzzle->mistakes[i];
    Puzzle grown = *puzzle;
    grown.mistakes = longer;

    for (int seed = 0; seed < 10; seed++) {
        const Plain before =
            generated(puzzle, seed, 10, 10, puzzle_takes_k(puzzle) ? 2 : 0, "trap");
        const Plain after = generated(&grown, seed, 10, 10, puzzle_takes_k(puzzle) ? 2 : 0, "trap");
        EXPECT(strcmp(before.cells, after.cells) == 0, "trap %d has changed", seed);
        free(before.cells);
        free(after.cells);
    }
    tap_report("%s: one more mistake changes no trap", puzzle->kind);
}

/* Whether the buggy program is wrong here. */
static bool expect_same_answer(const Puzzle *puzzle, const Mistake *mistake,
                               const WrongSolver *solver, Plain grid, int k) {
    const Span text = spell(grid, 0);
    const int printed = solver->solve(grid, k);
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(cpu_detect()));
    problem_read(&work, puzzle, text, k, &problem);
    EXPECT(mistake_answer(&work, &problem, mistake) == printed,
           "the program prints %d on %s, %d wide, k = %d", printed, grid.cells, grid.cols, k);
    const bool is_wrong = printed != problem_solve(&work, &problem);

    work_end(&work);
    free((char *)text.at);
    free(grid.cells);
    return is_wrong;
}

static void try_mistake(const Puzzle *puzzle, const Mistake *mistake, const WrongSolver *solver) {
    while (solver->mistake && strcmp(solver->mistake, mistake->name) != 0) solver++;
    if (!EXPECT(solver->mistake, "no buggy program is written for it")) return;

    Random random = {4};
    for (int i = 0; i < 1000; i++) {
        const int rows = random_between(&random, 1, 12), cols = random_between(&random, 2, 12);
        const Plain grid = (i % 4 ? draw_noise : draw_lattice)(&random, puzzle, rows, cols);
        expect_same_answer(puzzle, mistake, solver, grid, random_below(&random, 6));
    }
    if (mistake_is_slow(mistake)) return; /* never wrong; see try_slow_grids */

    for (int seed = 0; seed < 12; seed++) {
        const bool has_shape = solver->shows_on.rows;
        const int k = has_shape || !puzzle_takes_k(puzzle) ? solver->shows_on.k : 1 + seed % 3;
        const Plain grid = generated(puzzle, seed, has_shape ? solver->shows_on.rows : 10,
                                     has_shape ? solver->shows_on.cols : 10, k, mistake->name);
        EXPECT(expect_same_answer(puzzle, mistake, solver, grid, k),
               "its style, with seed %d, lets it pass", seed);
    }
}

static void try_mistakes(const Puzzle *puzzle, const WrongSolver *solvers) {
    for (const Mistake *mistake = puzzle->mistakes; mistake->name; mistake++) {
        try_mistake(puzzle, mistake, solvers);
        tap_report("%s answers as a buggy program does", mistake->name);
    }
}

enum { MOST_STEPS = 2000000 };

static long steps_on(const Puzzle *puzzle, int rows, int cols, const char *style) {
    const Plain grid = generated(puzzle, 1, rows, cols, puzzle == &laser_puzzle ? 0 : 2, style);
    const long steps = puzzle == &laser_puzzle ? requeueing_steps(grid, MOST_STEPS)
                                               : backtracking_steps(grid, 2, MOST_STEPS);
    free(grid.cells);
    return steps;
}

static bool is_too_slow(int diamonds) {
    const Plain grid = generated(&laser_puzzle, 1, 3, 4 * diamonds - 1, 0, "slow");
    const Span text = spell(grid, 0);
    const Mistake *mistake = mistake_named(&laser_puzzle, span_of("requeues_equal_arrivals"));
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(cpu_detect()));
    problem_read(&work, &laser_puzzle, text, 0, &problem);
    const int64_t got = mistake_answer(&work, &problem, mistake);

    work_end(&work);
    free((char *)text.at);
    free(grid.cells);
    return got == TOO_SLOW;
}

static void try_counting_copies(void) {
    int diamonds = 14;
    for (long steps = steps_on(&laser_puzzle, 3, 4 * diamonds - 1, "slow");
         steps < ARRIVALS_IN_A_SECOND; steps *= 2)
        diamonds++;
    EXPECT(!is_too_slow(diamonds - 1), "%d diamonds are too many", diamonds - 1);
    EXPECT(is_too_slow(diamonds), "%d diamonds are not too many", diamonds);
    tap_report("counting copies tells where a real queue would pass the limit");
}

static void try_slow_grids(void) {
    for (int diamonds = 5; diamonds <= 14; diamonds++) {
        const long before = steps_on(&laser_puzzle, 3, 4 * diamonds - 5, "slow");
        const long after = steps_on(&laser_puzzle, 3, 4 * diamonds - 1, "slow");
        EXPECT(after >= 2 * before, "diamond %d takes the steps from %ld to %ld", diamonds, before,
               after);
    }
    tap_report("slow doubles a careless laser search at each diamond");

    EXPECT(steps_on(&laser_puzzle, 30, 30, "slow") == MOST_STEPS, "laser ends");
    EXPECT(steps_on(&tree_cut_puzzle, 8, 8, "slow") == MOST_STEPS, "tree_cut ends");
    EXPECT(steps_on(&laser_puzzle, 30, 30, "random") < MOST_STEPS / 10, "any laser grid is slow");
    EXPECT(steps_on(&tree_cut_puzzle, 8, 8, "random") < MOST_STEPS / 10,
           "any tree_cut grid is slow");
    tap_report("slow keeps careless searches busy, and random does not");
}

static void try_labyrinths(void) {
    for (const Labyrinth *labyrinth = tree_labyrinths; labyrinth->rows; labyrinth++) {
        char cells[LABYRINTH_SIDE * LABYRINTH_SIDE + 1] = "";
        for (int i = 0; i < LABYRINTH_SIDE * LABYRINTH_SIDE; i++)
            cells[i] = labyrinth->rows[i + i / LABYRINTH_SIDE];
        const Plain grid = {LABYRINTH_SIDE, LABYRINTH_SIDE, cells};
        EXPECT(reference_tree_cut(grid, labyrinth->k) >= 100, "%s is too short", labyrinth->rows);
    }
    tap_report("each stored labyrinth needs 100 commands");
}

int main(void) {
    try_labyrinths();
    try_mistakes(&tree_cut_puzzle, wrong_tree_cut_solvers);
    try_mistakes(&laser_puzzle, wrong_laser_solvers);
    try_slow_grids();
    try_counting_copies();
    try_adding_a_mistake(&tree_cut_puzzle);
    try_adding_a_mistake(&laser_puzzle);
    return tap_finish();
}
