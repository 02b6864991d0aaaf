/* The rules of laser, and the choice of a search. */
#include "laser/laser.h"

typedef enum { ROOMY, MAZE, WINDING } Terrain;

/* Judges from a sample of 2 x 2 blocks. Noise with four walls in ten cells has an eighth of them
 * open, and mazes and corridors next to none. Of those, a maze has a bend in a fifth of its
 * blocks, and a winding corridor in over a third. */
static Terrain terrain_of(const Grid *grid) {
    enum { SAMPLES = 12, SCATTER = 7 };
    if (grid->rows == 1 || grid->cols == 1) return WINDING; /* one ray settles it */
    const int width = (int)smaller(grid->cols, WINDOW), blocks = SAMPLES * (width - 1);
    int open = 0, bends = 0;
    for (int i = 0; i < SAMPLES; i++) {
        const int row = (grid->rows - 1) * i / SAMPLES;
        const int col = (grid->cols - width) * (i * SCATTER % SAMPLES) / (SAMPLES - 1);
        const uint64_t upper = grid_open_bits(grid, row, col, width);
        const uint64_t lower = grid_open_bits(grid, row + 1, col, width);
        const uint64_t both = upper & lower, either = upper | lower;
        open += count_bits(both & both >> 1);
        bends += count_bits((both & either >> 1) | (either & both >> 1));
    }
    return 10 * open > blocks ? ROOMY : 10 * bends > 3 * blocks ? WINDING : MAZE;
}

static int64_t solve(Work *work, const Problem *problem) {
    const Grid *grid = &problem->grid;
    const Cpu cpu = work->host->cpu;
    if (laser_fits_bitboard(grid)) return KERNEL_FOR(cpu, laser_search_bitboard)(grid);
    switch (terrain_of(grid)) {
    case ROOMY: return KERNEL_FOR(cpu, laser_search_tiles)(work, grid);
    case MAZE: return KERNEL_FOR(cpu, laser_search_runs)(work, grid);
    default: return laser_search_rays(work, grid, NULL);
    }
}

static bool write_solution(Work *work, const Problem *problem, Buffer *out) {
    Grid solved = problem->grid;
    char *layout = grid_copy_text(work, &solved);
    solved.text = layout;
    return layout && laser_search_rays(work, &problem->grid, layout) != UNREACHABLE &&
           grid_write(&solved, out);
}

#define MIRROR_SVG(line)                                                                           \
    "<path d='" line "' stroke='#111' stroke-width='4' stroke-linecap='round'/>"

static const Sprite sprites[] = {
    {'*', "wall", "<path d='M-16-16h32v32h-32z' fill='#56606b'/>"},
    {'/', "mirror", MIRROR_SVG("M-10 10l20-20")},
    {'\\', "mirror", MIRROR_SVG("M-10-10l20 20")},
    {0},
};

const Puzzle laser_puzzle = {
    .kind = "laser",
    .function = "laser_mirrors",
    .syntax = {'.', '*', 'C', 'C', ". * C", SIZE_WIDTH_AND_HEIGHT},
    .solution_noun = "layout",
    .solution_symbols = ". * C / \\",
    .cost_noun = "mirror",
    .sprites = sprites,
    .solve = solve,
    .write_solution = write_solution,
    .replay = laser_follow_beams,
    .mistakes = laser_mistakes,
    .trap_mistakes = laser_trap_mistakes,
    .sketch_slow = laser_sketch_slow,
};
