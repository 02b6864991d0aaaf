/* Chooses the search that suits a laser grid. */
#include "core/laser/laser.h"

typedef enum { ROOMY, MAZE, WINDING } Terrain;

/* Judges from a sample of 2 x 2 blocks. Noise with four walls in ten cells has an eighth of them
 * open, and mazes and corridors next to none. Of those, a maze has a bend in a fifth of its
 * blocks, and a winding corridor in over a third. */
static Terrain terrain_of(const Grid *grid) {
    enum { STRIPS = 12, SCATTER = 7 }; /* these share no factor, so no two strips line up */
    enum { ROOMY_TENTHS = 1, WINDING_TENTHS = 3 };
    if (grid->rows == 1 || grid->cols == 1) return WINDING; /* one ray settles it */

    /* A strip is two rows of a word each. A block is a bit of theirs and the next. */
    const int width = (int)smaller(grid->cols, WINDOW), blocks = STRIPS * (width - 1);
    int open = 0, bends = 0;
    for (int i = 0; i < STRIPS; i++) {
        const int row = (grid->rows - 1) * i / STRIPS;
        const int col = (grid->cols - width) * (i * SCATTER % STRIPS) / (STRIPS - 1);
        const uint64_t upper = grid_open_bits(grid, row, col, width);
        const uint64_t lower = grid_open_bits(grid, row + 1, col, width);
        const uint64_t both = upper & lower, either = upper | lower;
        open += count_bits(both & both >> 1);
        bends += count_bits((both & either >> 1) | (either & both >> 1));
    }

    if (10 * open > ROOMY_TENTHS * blocks) return ROOMY;
    return 10 * bends > WINDING_TENTHS * blocks ? WINDING : MAZE;
}

int64_t laser_solve(Work *work, const Problem *problem) {
    const Grid *grid = &problem->grid;
    const Cpu cpu = work->host->cpu;
    if (laser_fits_bitboard(grid)) return KERNEL_FOR(cpu, laser_search_bitboard)(grid);
    switch (terrain_of(grid)) {
    case ROOMY: return KERNEL_FOR(cpu, laser_search_tiles)(work, grid, NULL);
    case MAZE: return KERNEL_FOR(cpu, laser_search_runs)(work, grid);
    default: return laser_search_rays(work, grid, NULL);
    }
}

bool laser_write_solution(Work *work, const Problem *problem, Buffer *out) {
    const Grid *grid = &problem->grid;
    const size_t size_before = out->size;
    if (!grid_write(grid, out)) return false;

    char *layout = (char *)out->data + size_before;
    const int64_t mirrors =
        !laser_fits_bitboard(grid) && terrain_of(grid) == ROOMY
            ? KERNEL_FOR(work->host->cpu, laser_search_tiles)(work, grid, layout)
            : laser_search_rays(work, grid, layout);
    if (mirrors == UNREACHABLE) out->size = size_before;
    return mirrors != UNREACHABLE;
}
