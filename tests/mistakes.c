/* The known mistakes against separately written buggy programs, and the grids that are meant to
 * trip those up. */
#include "generate/generate.h"
#include "puzzle/mistake.h"
#include "support/core.h"
#include "support/tap.h"

/* Generates a grid, and returns it in the form that the references take. The caller frees it. */
static Plain generated(const Puzzle *puzzle, int seed, int rows, int cols, int k,
                       const char *style) {
    const Message seed_text = message_format("%d", seed);
    const GridRequest request = {puzzle, span_of(seed_text.text), rows, cols, k, span_of(style)};
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(cpu_detect()));
    if (!generate(&work, &request, &problem)) abort();
    const Plain grid = plain_of(&problem.grid);
    work_end(&work);
    return grid;
}

static void try_adding_a_mistake(const Puzzle *puzzle) {
    Mistake longer[32] = {puzzle->mistakes[0]};
    longer[0].name = "a_new_mistake";
    for (int i = 0; puzzle->mistakes[i].name; i++) longer[i + 1] = puzzle->mistakes[i];
    Puzzle grown = *puzzle;
    grown.mistakes = longer;

    for (int seed = 0; seed < 10; seed++) {
        const Plain before = generated(puzzle, seed, 10, 10, 2, "trap");
        const Plain after = generated(&grown, seed, 10, 10, 2, "trap");
        EXPECT(strcmp(before.cells, after.cells) == 0, "trap %d has changed", seed);
        free(before.cells);
        free(after.cells);
    }
    tap_report("%s: one more mistake changes no trap", puzzle->kind);
}

int main(void) {
    try_adding_a_mistake(&tree_cut_puzzle);
    try_adding_a_mistake(&laser_puzzle);
    return tap_finish();
}
