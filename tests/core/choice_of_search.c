/* Each kind of grid gets the search that solve.c means it to, compiled for the right CPU.
 *
 * Every search gives the same answer, so no other test would notice a wrong choice. Here the two
 * choosers are compiled again, with each search replaced by one that only notes its name. */
#include "core/laser/laser.h"
#include "core/tree_cut/tree_cut.h"
#include "support/core.h"
#include "support/tap.h"

static const char *chosen;
static Cpu chosen_cpu;

static int64_t do_nothing(const void *first, ...) { return !first; }

#undef KERNEL_FOR
#define KERNEL_FOR(cpu, name) (chosen_cpu = (cpu), chosen = #name, do_nothing)
#define tree_search_frontier (chosen = "tree_search_frontier", do_nothing)
#define laser_search_rays (chosen = "laser_search_rays", do_nothing)

/* These take the place of the library's. */
#include "core/laser/solve.c"    // NOLINT(bugprone-suspicious-include)
#include "core/tree_cut/solve.c" // NOLINT(bugprone-suspicious-include)

static Plain drawn(const Puzzle *puzzle, int rows, int cols, const char *style) {
    if (strcmp(style, "switchbacks") != 0) return generated(puzzle, 1, rows, cols, 0, style);
    Random random = {1};
    return draw_switchbacks(&random, puzzle, rows, cols);
}

static const struct {
    const Puzzle *puzzle;
    int rows, cols, k;
    const char *style, *search;
} choices[] = {
    {&tree_cut_puzzle, 10, 10, 0, "random", "bitboard"},
    {&tree_cut_puzzle, 10, 10, 20, "random", "none"},
    {&tree_cut_puzzle, 1000, 1000, 2000, "random", "none"},
    {&tree_cut_puzzle, 11, 11, 0, "random", "tiles"},
    {&tree_cut_puzzle, 8, 500, 5, "maze", "tiles"},
    {&tree_cut_puzzle, 1000, 1000, 10, "random", "tiles"},
    {&tree_cut_puzzle, 1000, 1000, 300, "maze", "tiles"},
    {&tree_cut_puzzle, 7, 500, 5, "random", "frontier"},
    {&tree_cut_puzzle, 500, 7, 5, "random", "frontier"},
    {&laser_puzzle, 10, 10, 0, "random", "bitboard"},
    {&laser_puzzle, 100, 100, 0, "random", "tiles"},
    {&laser_puzzle, 1000, 1000, 0, "random", "tiles"},
    {&laser_puzzle, 100, 100, 0, "maze", "runs"},
    {&laser_puzzle, 1000, 1000, 0, "maze", "runs"},
    {&laser_puzzle, 100, 100, 0, "switchbacks", "rays"},
    {&laser_puzzle, 1, 500, 0, "unreachable", "rays"},
};

static void try_choice(int i, Span text, Cpu cpu) {
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(cpu));
    problem_read(&work, choices[i].puzzle, text, choices[i].k, &problem);
    chosen = "none";
    chosen_cpu = cpu;
    problem_solve(&work, &problem);
    EXPECT(strstr(chosen, choices[i].search) && chosen_cpu == cpu, "it gets %s, for %s", chosen,
           cpu_name(chosen_cpu));
    work_end(&work);
}

int main(void) {
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const Plain grid =
            drawn(choices[i].puzzle, choices[i].rows, choices[i].cols, choices[i].style);
        const Span text = spell(grid, 0);
        for (Cpu cpu = CPU_PORTABLE; cpu <= cpu_detect(); cpu++) try_choice(i, text, cpu);
        tap_report("%s, %d x %d %s, k = %d: %s", choices[i].puzzle->kind, grid.rows, grid.cols,
                   choices[i].style, choices[i].k, choices[i].search);
        free((char *)text.at);
        free(grid.cells);
    }
    return tap_finish();
}
