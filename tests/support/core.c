#include "support/core.h"

#include "core/generate/generate.h"
#include "core/laser/laser.h"
#include "core/tree_cut/tree_cut.h"

/* A second route finder, so short of waypoints that even small grids leave it gaps to fill. */
bool thrifty_write_route(Work *work, const Grid *grid, int k, int commands,
                         const Snapshots *snapshots, Buffer *out);
#define WAYPOINT_ALLOWANCE 8
#define tree_write_route thrifty_write_route
#include "core/tree_cut/route.c" // NOLINT(bugprone-suspicious-include)

static Plain new_grid(int rows, int cols) {
    return (Plain){rows, cols, calloc((size_t)rows * cols + 1, 1)};
}

Plain generated(const Puzzle *puzzle, int seed, int rows, int cols, int k, const char *style) {
    const Message seed_text = message_format("%d", seed);
    const GridRequest request = {puzzle, span_of(seed_text.text), rows, cols, k, span_of(style)};
    Work work;
    Problem problem;
    work_begin(&work, malloc_host(cpu_detect()));
    if (!generate(&work, &request, &problem)) abort();

    const Plain grid = new_grid(rows, cols);
    for (int row = 0; row < rows; row++)
        memcpy(grid.cells + row * cols, problem.grid.text + row * problem.grid.stride,
               (size_t)cols);
    work_end(&work);
    return grid;
}

static void put_ends(Random *random, const Puzzle *puzzle, Plain grid) {
    const int cells = grid.rows * grid.cols;
    int start = random_below(random, cells);
    int goal = (start + 1 + random_below(random, cells - 1)) % cells;
    if (random_percent(random, 40)) { /* far apart */
        start = random_below(random, 2) * (cells - 1);
        goal = cells - 1 - start;
    }
    grid.cells[start] = puzzle->syntax.start;
    grid.cells[goal] = puzzle->syntax.goal;
}

static char cell(const Puzzle *puzzle, bool blocked) {
    return (char)(blocked ? puzzle->syntax.blocked : puzzle->syntax.open);
}

Plain draw_noise(Random *random, const Puzzle *puzzle, int rows, int cols) {
    const Plain grid = new_grid(rows, cols);
    const int percent = random_below(random, puzzle_takes_k(puzzle) ? 101 : 50);
    for (int i = 0; i < rows * cols; i++)
        grid.cells[i] = cell(puzzle, random_percent(random, percent));
    put_ends(random, puzzle, grid);
    return grid;
}

Plain draw_lattice(Random *random, const Puzzle *puzzle, int rows, int cols) {
    const Plain grid = new_grid(rows, cols);
    const int closed[2] = {random_below(random, 70), random_below(random, 70)};
    for (int i = 0; i < rows * cols; i++) {
        const int odd_row = i / cols % 2, odd_col = i % cols % 2;
        grid.cells[i] =
            cell(puzzle, odd_row == odd_col ? odd_row : random_percent(random, closed[odd_row]));
    }
    put_ends(random, puzzle, grid);
    return grid;
}

Plain draw_switchbacks(Random *random, const Puzzle *puzzle, int rows, int cols) {
    const Plain grid = new_grid(rows, cols);
    for (int i = 0; i < rows * cols; i++) {
        const int row = i / cols, col = i % cols;
        const bool is_gap =
            (row + col) % 2 ? row == 0 || col == cols - 1 : col == 0 || row == rows - 1;
        grid.cells[i] = cell(puzzle, (row + col) % 3 == 2 && !is_gap && random_below(random, 200));
    }
    put_ends(random, puzzle, grid);
    return grid;
}

Span spell(Plain grid, int spelling) {
    const size_t end_size = 1 + (spelling & 1), stride = grid.cols + end_size;
    const size_t size = grid.rows * stride - (spelling & 2 ? 0 : end_size);
    char *text = malloc(size);
    for (size_t i = 0, col = 0; i < size; i++, col = col + 1 == stride ? 0 : col + 1)
        text[i] = (char)(col < (size_t)grid.cols ? *grid.cells++ : col + 1 < stride ? '\r' : '\n');
    return (Span){text, size};
}

/* The solution without its line ends, as a C string. */
static const char *flattened(Buffer *solution) {
    char *text = solution->data, *out = text;
    for (size_t i = 0; i < solution->size; i++)
        if (text[i] != '\n') *out++ = text[i];
    solution->size = (size_t)(out - text);
    buffer_add_char(solution, '\0');
    return solution->data;
}

static const char *check_tree_kernels(Work *work, const Problem *problem, Plain plain,
                                      int expected) {
    const Grid *grid = &problem->grid;
    const int k = (int)problem->k;
    const Cpu cpu = work->host->cpu;
    if (expected == 1) return NULL; /* the searches begin after one command */
    if (tree_fits_bitboard(grid, k) && KERNEL_FOR(cpu, tree_search_bitboard)(grid, k) != expected)
        return "bitboard";
    Snapshots snapshots;
    snapshots_begin(&snapshots);
    if (KERNEL_FOR(cpu, tree_search_tiles)(work, grid, k, &snapshots) != expected) return "tiles";
    if (tree_search_frontier(work, grid, k) != expected) return "frontier";
    Buffer route = buffer_new(work);
    if (expected > 0 && (!thrifty_write_route(work, grid, k, expected, &snapshots, &route) ||
                         reference_route_cost(plain, k, flattened(&route)) != expected))
        return "route with gaps";
    return NULL;
}

static const char *check_laser_kernels(Work *work, const Grid *grid, int expected) {
    const Cpu cpu = work->host->cpu;
    if (laser_fits_bitboard(grid) && KERNEL_FOR(cpu, laser_search_bitboard)(grid) != expected)
        return "bitboard";
    if (KERNEL_FOR(cpu, laser_search_tiles)(work, grid, NULL) != expected) return "tiles";
    if (KERNEL_FOR(cpu, laser_search_runs)(work, grid) != expected) return "runs";
    if (laser_search_rays(work, grid, NULL) != expected) return "rays";

    Buffer by_tiles = buffer_new(work), by_rays = buffer_new(work);
    grid_write(grid, &by_tiles);
    grid_write(grid, &by_rays);
    const bool agree = KERNEL_FOR(cpu, laser_search_tiles)(work, grid, by_tiles.data) == expected &&
                       laser_search_rays(work, grid, by_rays.data) == expected &&
                       span_equals(buffer_span(&by_tiles), buffer_span(&by_rays));
    return agree ? NULL : "layout from the tiles";
}

static const char *check(Work *work, const Problem *problem, Plain plain, int expected,
                         uint64_t *solution_hash) {
    const bool is_tree = problem->puzzle == &tree_cut_puzzle;
    Buffer solution = buffer_new(work);
    if (problem_solve(work, problem) != expected) return "answer";
    if (problem->puzzle->write_solution(work, problem, &solution) != (expected >= 0))
        return "whether there is a solution";
    *solution_hash = hash_bytes(0, buffer_span(&solution));
    if (expected >= 0 &&
        expected != (is_tree ? reference_route_cost(plain, (int)problem->k, flattened(&solution))
                             : reference_layout_cost(plain, flattened(&solution))))
        return "solution";
    return is_tree ? check_tree_kernels(work, problem, plain, expected)
                   : check_laser_kernels(work, &problem->grid, expected);
}

const char *disagreement(const Puzzle *puzzle, Plain grid, int k, int spelling, int expected) {
    const Span text = spell(grid, spelling);
    const char *what = NULL;
    uint64_t solutions[2] = {0};
    for (Cpu cpu = CPU_PORTABLE; cpu <= cpu_detect() && !what; cpu++) {
        Work work;
        Problem problem;
        work_begin(&work, malloc_host(cpu));
        if (!problem_read(&work, puzzle, text, k, &problem) || problem.grid.text != text.at)
            what = "scan";
        else
            what = check(&work, &problem, grid, expected, &solutions[cpu]);
        if (!what && solutions[cpu] != solutions[CPU_PORTABLE]) what = "choice of solution";
        work_end(&work);
    }
    free((char *)text.at);
    return what;
}
