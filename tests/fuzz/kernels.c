/* Every kernel against the reference. The input is a shape, a k, two ends, and a bit for
 * each cell. */
#include "fuzz/fuzz.h"

static void fuzz(Work *work, unsigned choice, Span text) {
    enum { HEAD = 7, MOST_CELLS = 1500 };
    (void)work;
    if (text.size <= HEAD) return;
    const uint8_t *bytes = (const uint8_t *)text.at;
    const Puzzle *puzzle = chosen_puzzle(choice);
    const int rows = 1 + bytes[0], cols = 1 + bytes[1] % (MOST_CELLS / rows), cells = rows * cols,
              k = bytes[2] % 12;
    const int start = (bytes[3] << 8 | bytes[4]) % cells, goal = (bytes[5] << 8 | bytes[6]) % cells;
    if (start == goal) return;

    char letters[MOST_CELLS + 1] = "";
    for (int i = 0; i < cells; i++)
        letters[i] =
            (char)(bytes[HEAD + i / 8 % (text.size - HEAD)] >> i % 8 & 1 ? puzzle->syntax.blocked
                                                                         : puzzle->syntax.open);
    letters[start] = puzzle->syntax.start;
    letters[goal] = puzzle->syntax.goal;
    const Plain grid = {rows, cols, letters};
    assert(!disagreement(puzzle, grid, k, choice / 2 % 4,
                         choice % 2 ? reference_laser(grid) : reference_tree_cut(grid, k)));
}
