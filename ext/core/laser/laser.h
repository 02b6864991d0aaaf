/* Baekjoon 6087: join the two C cells with a beam, using the fewest mirrors.
 *
 * A run is a longest straight line of open cells. A beam lights a whole run, and a mirror passes it
 * to a run that crosses that one. So the answer is the length of a shortest chain of crossing runs
 * from one C to the other. Such a chain uses no run twice, and a cell lies in only two runs, so no
 * mirror of it stands in the way of another part of the beam. */
#ifndef GRIDPUZZLE_LASER_LASER_H
#define GRIDPUZZLE_LASER_LASER_H

#include "core/puzzle/mistake.h"

/* The bitboard search shifts a word by four rows at once. */
static inline bool laser_fits_bitboard(const Grid *grid) {
    return grid->size <= SMALL_TEXT && 4 * grid->stride < 64;
}

DECLARE_KERNEL(int64_t, laser_search_bitboard, (const Grid *));

/* Two of the searches take a `layout`. If that is not NULL, it is the text of grid_write, and gets
 * the mirrors of a best path. Both choose the same one: each beam goes across before up or down,
 * forward in the text before backward, and no further than it must. */

/* For any grid; fastest on open ones. */
DECLARE_KERNEL(int64_t, laser_search_tiles, (Work *, const Grid *, char *layout));

/* For any grid; fastest on mazes. */
DECLARE_KERNEL(int64_t, laser_search_runs, (Work *, const Grid *));

/* For any grid; fastest on winding corridors. */
int64_t laser_search_rays(Work *work, const Grid *grid, char *layout);

/* Takes three indexes along a path. A beam that comes and goes in the same direction of the text,
 * forward or backward, needs a backslash. */
static inline void laser_put_mirror(const Grid *grid, char *layout, int previous, int at,
                                    int next) {
    const int crs_before = grid_has_crlf(grid) ? at / grid->stride : 0;
    layout[at - crs_before] = (previous < at) == (at < next) ? '\\' : '/';
}

/* The hooks of its Puzzle. */
int64_t laser_solve(Work *work, const Problem *problem);
bool laser_write_solution(Work *work, const Problem *problem, Buffer *out);
void laser_follow_beams(Work *work, const Problem *problem, Span layout, Replay *replay);
extern const Mistake laser_mistakes[];
extern const char *const laser_trap_mistakes[];
bool laser_sketch_slow(Sketch *sketch);
void laser_sketch_long(Sketch *sketch);
void laser_plan_suite(Suite *suite);

#endif
