/* tree_cut on a large grid, a vector of cells at a time.
 *
 * One command takes every counter of the board to
 *
 *     max(itself, max(its two neighbours on its axis) - its tree)
 *
 * and the answer is the time at which the goal's is set. A tile keeps its cells in four planes, by
 * the parity of row and column. All cells of a plane share an axis, and their neighbours are the
 * same lanes of another plane or the lanes beside those, so an update needs no masks.
 *
 * Only tiles near the front are updated. A cell changes only if a neighbour did in the last two
 * steps, and news travels one cell a step. So for a round of as many steps as a tile is wide or
 * high, it is enough to update the tiles that were changing as it began, and those around them. */
#include "core/tree_cut/board.h"

/* Lists the changing tiles and those around them. A tile gets its trees when first listed. */
ALWAYS_INLINE void begin_round(Board *board, uint32_t round, bool wide) {
    const int across = board->across;
    uint32_t *listed = board->listed;
    int *active = board->active, count = 0;
    for (int i = 0; i < board->changing_count; i++) {
#pragma GCC unroll 9
        for (int near = 0; near < 3 * 3; near++) {
            const int tile = board->changing[i] + (near / 3 - 1) * across + near % 3 - 1;
            const uint32_t last = listed[tile];
            if (UNLIKELY(last == NEVER_LISTED))
                plant_trees(&board->tiles[tile], board->grid, corner_of(tile, across, wide), wide);

            /* Kept or overwritten, with no branch. The border seems always to be listed already. */
            active[count] = tile;
            count += last < round;
            listed[tile] = last < round ? round : last;
        }
    }
    board->active_count = count;
}

ALWAYS_INLINE Words update(Words self, Words one, Words other, Words tree, bool wide) {
    return wide ? shorts_max(self, shorts_minus(shorts_max(one, other), tree))
                : bytes_max(self, bytes_minus(bytes_max(one, other), tree));
}

/* Plane `p` after one command, given the counters at times of parity `now`. */
ALWAYS_INLINE Words step_plane(const Tile *tile, int across, int now, int p, bool vertical,
                               bool wide) {
    /* One neighbour is the same lane of the plane `from`. The other is a row or a column further
     * in that plane, and for the cells at an edge it lies in the next tile. */
    const int from = p ^ (vertical ? ODD_EVEN : EVEN_ODD), bits = counter_bits(wide);
    const Words near = tile->counters[now][from];
    const bool is_even_row = p < ODD_EVEN, is_even_col = p % 2 == 0;
    Words far;
    if (vertical && is_even_row)
        far = VECTOR_SLIDE(tile[-across].counters[now][from], near, VECTOR_BYTES - 8);
    else if (vertical)
        far = VECTOR_SLIDE(near, tile[across].counters[now][from], 8);
    else if (is_even_col)
        far = near << bits | tile[-1].counters[now][from] >> (64 - bits);
    else
        far = near >> bits | tile[1].counters[now][from] << (64 - bits);

    return update(tile->counters[now][p], near, far, tile->trees[p], wide);
}

/* Times are shifted so that from an even one, the cells whose row + col is even are entered
 * vertically. */
ALWAYS_INLINE bool is_entered_vertically(int plane, int now) {
    return (plane == EVEN_EVEN || plane == ODD_ODD) != now;
}

/* One command. If `watch`, lists the tiles that differ from two steps ago. */
ALWAYS_INLINE void step(Board *board, int now, bool watch, bool wide) {
    Tile *tiles = board->tiles;
    const int across = board->across, *active = board->active, count = board->active_count;
    int *changing = board->changing, changing_count = 0;
    for (int i = 0; i < count; i++) {
        Tile *tile = &tiles[active[i]];
        Words next[PLANES], change = {0};
#pragma GCC unroll 4
        for (int p = 0; p < PLANES; p++)
            next[p] = step_plane(tile, across, now, p, is_entered_vertically(p, now), wide);

#pragma GCC unroll 4
        for (int p = 0; p < PLANES; p++) {
            change |= next[p] ^ tile->counters[!now][p];
            tile->counters[!now][p] = next[p];
        }

        if (watch) {
            changing[changing_count] = active[i];
            changing_count += vector_any(change);
        }
    }
    if (watch) board->changing_count = changing_count;
}

/* Shuts out every car that has too few cuts left to reach the goal. */
static bool prune(Work *work, Board *board, int k, bool wide) {
    const Grid *grid = board->grid;
    const uint16_t *needed = tree_cuts_to_goal(work, grid, k);
    if (!needed) return false;

    for (Place at = {0, 0}; at.row < grid->rows; at.row++) {
        for (at.col = 0; at.col < grid->cols; at.col++) {
            raise_counter(board, at, needed[grid_index(grid, at)], wide);
            if (!work_spend(work, 5)) return false;
        }
    }
    return true;
}

/* The first command either turns on the spot or drives up. */
ALWAYS_INLINE void make_first_command(Board *board, int k, bool wide) {
    const Grid *grid = board->grid;
    const Place start = grid->start, above = {(int)larger(0, start.row - 1), start.col};
    raise_counter(board, start, k + 1, wide);
    raise_counter(board, above, k + grid_is_open(grid, grid_index(grid, above)), wide);
    board->changing[0] = slot_of(board->across, start, wide).tile;
    board->changing[1] = slot_of(board->across, above, wide).tile;
    board->changing_count = 2;
}

static const int64_t NO_DEADLINE = INT64_MAX;

/* Lets those changing tiles rest that are too far from the goal to reach it in `time_left`. Their
 * counters fall behind, but each is still that of a real car. */
ALWAYS_INLINE void drop_stragglers(Board *board, int64_t time_left, bool wide) {
    int *changing = board->changing, count = 0;
    for (int i = 0; i < board->changing_count; i++) {
        const Place corner = corner_of(changing[i], board->across, wide);
        changing[count] = changing[i];
        count += tile_distance(corner, board->grid->goal, wide) <= time_left;
    }
    board->has_stragglers |= count < board->changing_count;
    board->changing_count = count;
}

/* Searches an empty board. Once stragglers have been dropped, only an answer by the deadline is
 * sure, and any other is given as UNREACHABLE. */
ALWAYS_INLINE int64_t search_until(Work *work, Board *board, int k, int64_t deadline,
                                   Snapshots *snapshots, bool wide) {
    const Grid *grid = board->grid;
    const Slot goal = slot_of(board->across, grid->goal, wide);
    make_first_command(board, k, wide);
    int64_t commands = 1, until_pruning = (int64_t)CARS_WORTH_PRUNING * grid_cells(grid);

    /* The start is next entered vertically. */
    int first_step = (grid->start.row + grid->start.col) % 2;
    for (uint32_t round = 1; board->changing_count; round++, first_step = 0) {
        /* Each of the three calls is compiled for its own constants. */
        begin_round(board, round, wide);
        for (int i = first_step; i < ROUND_STEPS; i++) {
            if (i % 2 == 0)
                step(board, 0, false, wide);
            else if (i < ROUND_STEPS - 1)
                step(board, 1, false, wide);
            else
                step(board, 1, true, wide);
            commands++;
            if (counter_at(board, goal, i % 2 == 0, wide))
                return commands <= deadline || !board->has_stragglers ? commands : UNREACHABLE;
        }

        if (deadline != NO_DEADLINE) drop_stragglers(board, deadline - commands, wide);
        if (snapshots &&
            !KERNEL_NAME(tree_take_snapshot)(work, board, round, (int)commands, snapshots))
            break;

        /* Updating a tile costs about as much as following a car. Prune once, when it is due. */
        const int64_t updates = (int64_t)board->active_count * ROUND_STEPS;
        const bool is_pruning_due = until_pruning >= 0 && until_pruning < updates;
        until_pruning -= updates;
        if (!work_spend(work, 4 * updates)) break;
        if (is_pruning_due && !prune(work, board, k, wide)) break;
    }
    return UNREACHABLE;
}

/* A front that spreads every way covers far more than a short route needs. So first allow a
 * sixteenth more commands than the distance, then a quarter more, then twice as many. */
enum { TRIES = 3 };

static int64_t deadline_of_try(const Grid *grid, int try) {
    const int64_t distance = place_distance(grid->start, grid->goal);
    return try < TRIES ? distance + (distance >> 2 * (TRIES - 1 - try)) : NO_DEADLINE;
}

/* A try that fails is wasted. That costs more than the others save if the way is short, if the cuts
 * are many, or if most of the grid lies between the ends or is narrow in any case. */
static bool are_deadlines_worth_trying(const Grid *grid, int k) {
    enum { SHORTEST_WAY = 256, CELLS_A_CUT = 16 };
    const int64_t rows = abs(grid->goal.row - grid->start.row);
    const int64_t cols = abs(grid->goal.col - grid->start.col);
    return rows + cols >= larger(SHORTEST_WAY, (int64_t)CELLS_A_CUT * k) &&
           2 * rows * cols <= grid_cells(grid) &&
           smaller(grid->rows, grid->cols) >= larger(SHORTEST_WAY, (rows + cols) / 4);
}

ALWAYS_INLINE int64_t search(Work *work, const Grid *grid, int k, Snapshots *snapshots, bool wide) {
    Board board;
    if (!board_new(work, grid, &board, wide)) return UNREACHABLE;
    for (int try = are_deadlines_worth_trying(grid, k) ? 0 : TRIES;; try++) {
        const int64_t commands =
            search_until(work, &board, k, deadline_of_try(grid, try), snapshots, wide);
        if (commands != UNREACHABLE || !board.has_stragglers || !board_clear(work, &board))
            return commands;
        if (snapshots) snapshots_clear(snapshots);
    }
}

int64_t KERNEL_NAME(tree_search_tiles)(Work *work, const Grid *grid, int k, Snapshots *snapshots) {
    assert(k >= 0 && k < UINT16_MAX);
    return needs_wide_counters(k) ? search(work, grid, k, snapshots, true)
                                  : search(work, grid, k, snapshots, false);
}
