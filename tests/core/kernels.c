/* Every kernel, on every CPU level, against the reference. */
#include "support/core.h"
#include "support/tap.h"

static void expect_agreement(const Puzzle *puzzle, Plain grid, int k, int spelling, int expected) {
    const char *what = disagreement(puzzle, grid, k, spelling, expected);
    EXPECT(!what, "%s is wrong on %d x %d, k = %d, spelling %d, answer %d: %s", what, grid.rows,
           grid.cols, k, spelling, expected, grid.cells);
}

/* Also holds the quicker reference against the literal one. */
static void try_tiny_grid(const Puzzle *puzzle, Plain grid, int spelling) {
    const bool is_tree = puzzle == &tree_cut_puzzle;
    for (int k = 0; k <= (is_tree ? 2 : 0); k++) {
        const int answer =
            is_tree ? reference_tree_cut_literally(grid, k) : reference_laser_literally(grid);
        EXPECT(answer == (is_tree ? reference_tree_cut(grid, k) : reference_laser(grid)),
               "the references differ on %s", grid.cells);
        expect_agreement(puzzle, grid, k, spelling, answer);
    }
}

static void try_every_grid(const Puzzle *puzzle, int rows, int cols) {
    const int cells = rows * cols;
    const Syntax *syntax = &puzzle->syntax;
    char text[16] = "";
    for (int ends = 0; ends < cells * cells; ends++) {
        const int start = ends / cells, goal = ends % cells;
        if (start == goal || (syntax->start == syntax->goal && start > goal)) continue;
        for (int blocked = 0; blocked < 1 << cells; blocked++) {
            if (blocked >> start & 1 || blocked >> goal & 1) continue;
            for (int i = 0; i < cells; i++)
                text[i] = (char)(blocked >> i & 1 ? syntax->blocked : syntax->open);
            text[start] = syntax->start;
            text[goal] = syntax->goal;
            try_tiny_grid(puzzle, (Plain){rows, cols, text}, (ends + blocked) % 4);
        }
    }
}

typedef struct {
    const char *why;
    int rows[2], cols[2], k[2]; /* ranges; half the grids are then turned on their side */
    int count;
} Shapes;

static const Shapes families[] = {
    {"round the bitboards' 127 bytes and 7 cuts", {8, 12}, {8, 12}, {0, 9}, 3000},
    {"round the laser bitboard's stride", {2, 9}, {12, 16}, {0, 5}, 1000},
    {"in one line", {1, 1}, {2, 140}, {0, 40}, 400},
    {"in two lines, round a stride of 64", {2, 2}, {58, 66}, {0, 9}, 600},
    {"in few lines, round 64 bytes", {2, 4}, {13, 42}, {0, 9}, 1000},
    {"round the narrowest tiled grid", {6, 9}, {14, 70}, {0, 20}, 500},
    {"round the edges of tiles", {14, 34}, {14, 34}, {0, 12}, 600},
    {"round the edges of words and windows", {46, 66}, {46, 66}, {0, 4}, 120},
    {"of several words", {100, 130}, {120, 135}, {0, 2}, 12},
    {"with long runs", {3, 20}, {190, 400}, {0, 2}, 60},
    {"with more snapshots than are kept", {8, 20}, {1500, 3000}, {4, 9}, 24},
};

static void try_family(const Puzzle *puzzle, const Shapes *family, Random *random) {
    Drawing *const drawings[] = {draw_noise, draw_noise, draw_lattice, draw_switchbacks};
    for (int i = 0; i < family->count; i++) {
        const int height = random_between(random, family->rows[0], family->rows[1]);
        const int width = random_between(random, family->cols[0], family->cols[1]);
        const int k = random_between(random, family->k[0], family->k[1]);
        const Plain grid =
            drawings[i / 2 % 4](random, puzzle, i % 2 ? width : height, i % 2 ? height : width);
        const int answer =
            puzzle == &laser_puzzle ? reference_laser(grid) : reference_tree_cut(grid, k);
        expect_agreement(puzzle, grid, k, random_below(random, 4), answer);
        free(grid.cells);
    }
}

/* Counters go from bytes to shorts at k = 255. A wood this deep makes such a k matter. */
static void try_counter_widths(Random *random) {
    for (int k = 252; k <= 258; k++) {
        for (int turned = 0; turned < 2; turned++) {
            const int length = 400, depth = 9, cells = length * depth;
            const Plain grid = {turned ? length : depth, turned ? depth : length,
                                calloc(cells + 1, 1)};
            for (int i = 0; i < cells; i++) grid.cells[i] = random_percent(random, 78) ? 'T' : 'G';
            grid.cells[0] = 'X';
            grid.cells[cells - 1] = 'Y';
            const int answer = reference_tree_cut(grid, k);
            EXPECT(answer != length + depth, "k = %d does not matter here", k);
            expect_agreement(&tree_cut_puzzle, grid, k, k % 4, answer);
            free(grid.cells);
        }
    }
}

/* The tile search first tries deadlines of 17/16, 5/4 and twice the distance, which is 256 here. A
 * wall across the way makes a detour that ends round each of them, or shuts the way.  */
static void try_deadlines(Random *random) {
    enum { SIDE = 280, MIDDLE = SIDE / 2, DISTANCE = 256 };
    static const int half_walls[] = {0, 4, 5, 6, 7, 28, 29, 30, 31, 124, 125, 126, 127, MIDDLE};
    for (int i = 0; i < 2 * COUNT_OF(half_walls); i++) {
        const int half = half_walls[i / 2], k = i % 2, trees_percent = k ? 15 : 0;
        const Plain grid = {SIDE, SIDE, calloc(SIDE * SIDE + 1, 1)};
        for (int at = 0; at < SIDE * SIDE; at++) {
            const bool is_wall = abs(at / SIDE - MIDDLE) <= half && abs(at % SIDE - 200) <= k;
            grid.cells[at] = is_wall || random_percent(random, trees_percent) ? 'T' : 'G';
        }
        grid.cells[MIDDLE * SIDE + 10 + k] = 'X';
        grid.cells[MIDDLE * SIDE + 10 + k + DISTANCE] = 'Y';
        expect_agreement(&tree_cut_puzzle, grid, k, i % 4, reference_tree_cut(grid, k));
        free(grid.cells);
    }
}

int main(void) {
    const Puzzle *const puzzles[] = {&tree_cut_puzzle, &laser_puzzle};
    Random random = {1};
    for (int p = 0; p < 2; p++) {
        for (int rows = 1; rows <= 9; rows++)
            for (int cols = 1; rows * cols <= (rows > 1 && cols > 1 ? 9 : 6); cols++)
                try_every_grid(puzzles[p], rows, cols);
        tap_report("%s: every grid up to 3 x 3, 2 x 4 and 1 x 6", puzzles[p]->kind);
        for (int f = 0; f < COUNT_OF(families); f++) {
            try_family(puzzles[p], &families[f], &random);
            tap_report("%s: random grids %s", puzzles[p]->kind, families[f].why);
        }
    }
    try_counter_widths(&random);
    tap_report("tree_cut: random grids round the widest byte counter");
    try_deadlines(&random);
    tap_report("tree_cut: detours round each deadline");
    return tap_finish();
}
