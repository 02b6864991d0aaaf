/* Chooses the search that suits a tree_cut grid, or does without one. */
#include <inttypes.h>

#include "core/tree_cut/snapshots.h"

/* The direct route is the L with the fewest turns: up and then across, or across and then down. No
 * route is shorter, so it is the answer whenever k allows it. */
static Place direct_corner(const Grid *grid) {
    return (Place){(int)smaller(grid->start.row, grid->goal.row),
                   grid->goal.row < grid->start.row ? grid->start.col : grid->goal.col};
}

static int direct_commands(const Grid *grid) {
    const bool down = grid->goal.row > grid->start.row, across = grid->goal.col != grid->start.col;
    const int turns =
        down + (down | across); /* to face down takes two, with a leg between or not */
    return place_distance(grid->start, grid->goal) + turns;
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

bool tree_check_limits(Work *work, const Problem *problem) {
    enum { MOST_WORK_LOG2 = 31 };
    const int64_t most_work = (int64_t)1 << MOST_WORK_LOG2, cells = grid_cells(&problem->grid);
    if (cells * (smaller(problem->k, most_work) + 1) <= most_work || is_direct(problem))
        return true;
    return work_fail(
        work, "%lld cells with k = %lld is too much work: the limit is cells × (k + 1) ≤ 2^%d",
        (long long)cells, (long long)problem->k, MOST_WORK_LOG2);
}

/* For a problem that is not direct. Only the tile search takes snapshots. */
ALWAYS_INLINE int64_t search(Work *work, const Problem *problem, Snapshots *snapshots) {
    const Grid *grid = &problem->grid;

    /* One line of cells has no other route. */
    const int narrowest = (int)smaller(grid->rows, grid->cols);
    if (narrowest == 1) return UNREACHABLE;

    assert(problem->k < UINT16_MAX);
    const int k = (int)problem->k;
    const Cpu cpu = work->host->cpu;
    if (tree_fits_bitboard(grid, k)) return KERNEL_FOR(cpu, tree_search_bitboard)(grid, k);
    if (narrowest < NARROWEST_TILED) return tree_search_frontier(work, grid, k);
    return KERNEL_FOR(cpu, tree_search_tiles)(work, grid, k, snapshots);
}

int64_t tree_solve(Work *work, const Problem *problem) {
    return is_direct(problem) ? direct_commands(&problem->grid) : search(work, problem, NULL);
}

static bool write_direct_route(const Grid *grid, Buffer *out) {
    const int down = grid->goal.row - grid->start.row, right = grid->goal.col - grid->start.col;
    const char turn = right < 0 ? 'L' : 'R';

    /* Up, across and down. A leg that is not needed has no commands. */
    buffer_repeat(out, 'F', (size_t)larger(0, -down));
    buffer_repeat(out, turn, right || down > 0);
    buffer_repeat(out, 'F', (size_t)abs(right));
    buffer_repeat(out, turn, down > 0);
    buffer_repeat(out, 'F', (size_t)larger(0, down));
    return buffer_ok(out);
}

bool tree_write_solution(Work *work, const Problem *problem, Buffer *out) {
    if (is_direct(problem)) return write_direct_route(&problem->grid, out);

    Snapshots snapshots;
    snapshots_begin(&snapshots);
    const Mark mark = work->mark;
    const int64_t commands = search(work, problem, &snapshots);
    work_rewind(work, mark);

    const bool is_written =
        work_ok(work) && commands != UNREACHABLE &&
        tree_write_route(work, &problem->grid, (int)problem->k, (int)commands, &snapshots, out);
    snapshots_clear(&snapshots);
    return is_written;
}
