/* The rules of tree_cut, and the choice of a search. */
#include "tree_cut/tree_cut.h"

#include <inttypes.h>

#include "puzzle/problem.h"

/* The direct route is the L with the fewest turns: up and then across, or across and then down. No
 * route is shorter, so it is the answer whenever k allows it. */
static Place direct_corner(const Grid *grid) {
    return (Place){(int)smaller(grid->start.row, grid->goal.row),
                   grid->goal.row < grid->start.row ? grid->start.col : grid->goal.col};
}

static int direct_commands(const Grid *grid) {
    const bool down = grid->goal.row > grid->start.row, across = grid->goal.col != grid->start.col;
    return place_distance(grid->start, grid->goal) + down + (down | across);
}

/* Counts the trees on the direct route of a small grid, with a mask for each leg. The corner is the
 * top of the upright leg, and at one end of the level one. */
static int small_direct_trees(const Grid *grid, Place corner) {
    const int start = grid_index(grid, grid->start), goal = grid_index(grid, grid->goal);
    const int top = grid_index(grid, corner), bottom = (int)larger(start, goal);
    const int side = grid->goal.row < grid->start.row ? goal : start;

    const Bits128 column = repeated_bits128(one_bit128(0), grid->stride, grid->size);
    const Bits128 upright = shift_up128(column, top) & low_bits128(bottom);
    const Bits128 level = low_bits128(side) ^ low_bits128(top);
    return count_bits128((upright | level | one_bit128(top)) & grid->small_blocked);
}

static bool is_direct(const Problem *problem) {
    const Grid *grid = &problem->grid;
    const Place corner = direct_corner(grid);
    return problem->k >= (grid->size <= SMALL_TEXT ? small_direct_trees(grid, corner)
                                                   : grid_blocked_via(grid, corner));
}

static bool check_limits(Work *work, const Problem *problem) {
    enum { MOST_WORK_LOG2 = 31 };
    const int64_t most_work = (int64_t)1 << MOST_WORK_LOG2, cells = grid_cells(&problem->grid);
    if (cells * (smaller(problem->k, most_work) + 1) <= most_work || is_direct(problem))
        return true;
    return work_fail(work,
                     "%" PRId64 " cells with k = %" PRId64
                     " is too much work: the limit is cells × (k + 1) ≤ 2^%d",
                     cells, problem->k, MOST_WORK_LOG2);
}

static int64_t solve(Work *work, const Problem *problem) {
    const Grid *grid = &problem->grid;
    if (is_direct(problem)) return direct_commands(grid);

    const int k = (int)problem->k, narrowest = (int)smaller(grid->rows, grid->cols);
    const Cpu cpu = work->host->cpu;
    if (narrowest == 1) return UNREACHABLE;
    if (tree_fits_bitboard(grid, k)) return KERNEL_FOR(cpu, tree_search_bitboard)(grid, k);
    if (narrowest < NARROWEST_TILED) return tree_search_frontier(work, grid, k);
    return KERNEL_FOR(cpu, tree_search_tiles)(work, grid, k);
}

static bool write_direct_route(const Grid *grid, Buffer *out) {
    const int down = grid->goal.row - grid->start.row, right = grid->goal.col - grid->start.col;
    const char turn = right < 0 ? 'L' : 'R';
    buffer_repeat(out, 'F', (size_t)larger(0, -down));
    buffer_repeat(out, turn, right || down > 0);
    buffer_repeat(out, 'F', (size_t)abs(right));
    buffer_repeat(out, turn, down > 0);
    buffer_repeat(out, 'F', (size_t)larger(0, down));
    return buffer_ok(out);
}

static bool write_solution(Work *work, const Problem *problem, Buffer *out) {
    if (is_direct(problem)) return write_direct_route(&problem->grid, out);
    const int64_t commands = problem_solve(work, problem);
    return work_ok(work) && commands != UNREACHABLE &&
           tree_write_route(work, &problem->grid, (int)problem->k, (int)commands, out);
}

static const Sprite sprites[] = {
    {'X', "start, facing up",
     "<path d='M0-19l9 12h-18z' stroke='#fff'/><circle r='10' fill='#fff' stroke='#111' "
     "stroke-width='1.5'/>"},
    {'T', "tree",
     "<path d='M-2 8h4v6h-4z' fill='#5d4024'/>"
     "<path d='M0-13l8 11h-4l7 11h-22l7-11h-4z' fill='#2c6e3f'/>"},
    {STUMP, "cut tree",
     "<g fill='#f3dfb8' stroke='#5d4024'><circle r='9' stroke-width='2'/><circle r='5'/>"
     "<circle r='1.5'/></g>"},
    {0},
};

const Puzzle tree_cut_puzzle = {
    .kind = "tree_cut",
    .function = "tree_cut_min",
    .syntax = {'G', 'T', 'X', 'Y', "G T X Y", SIZE_SIDE_AND_K},
    .numbers_cases = true,
    .solution_noun = "route",
    .solution_symbols = "F A L R",
    .cost_noun = "command",
    .k_meaning = "the most trees that may be cut",
    .sprites = sprites,
    .check_limits = check_limits,
    .solve = solve,
    .write_solution = write_solution,
    .replay = tree_drive,
    .mistakes = tree_mistakes,
    .trap_mistakes = tree_trap_mistakes,
    .sketch_slow = tree_sketch_slow,
    .sketch_long = tree_sketch_long,
};
