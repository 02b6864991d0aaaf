// Slow: tries every simple path from X, pruned only by the best answer so far. The answers are
// right, but the number of paths is exponential, and nothing is pruned until Y has been reached.
#include <iostream>
#include <limits>

constexpr int MAX_SIZE = 10;
constexpr int UNREACHED = std::numeric_limits<int>::max();

// Clockwise: up, right, down, left.
constexpr int ROW_STEP[] = {-1, 0, 1, 0};
constexpr int COL_STEP[] = {0, 1, 0, -1};
constexpr int UP = 0;

// The commands needed to face 0, 1, 2 or 3 quarter turns clockwise.
constexpr int TURN_COST[] = {0, 1, 2, 1};

int size;
char field[MAX_SIZE][MAX_SIZE];
bool on_path[MAX_SIZE][MAX_SIZE];
int best;

// NOLINTNEXTLINE(misc-no-recursion)
void drive(int row, int col, int heading, int cuts_left, int commands) {
    if (row < 0 || row >= size || col < 0 || col >= size || on_path[row][col]) return;
    if (field[row][col] == 'T') cuts_left--;
    if (cuts_left < 0 || commands >= best) return;
    if (field[row][col] == 'Y') {
        best = commands;
        return;
    }

    on_path[row][col] = true;
    for (int turn = 0; turn < 4; turn++) {
        const int next_heading = (heading + turn) % 4;
        const int next_row = row + ROW_STEP[next_heading];
        const int next_col = col + COL_STEP[next_heading];
        drive(next_row, next_col, next_heading, cuts_left, commands + TURN_COST[turn] + 1);
    }
    on_path[row][col] = false;
}

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int max_cuts;
        std::cin >> size >> max_cuts;
        int start_row = 0, start_col = 0;
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                std::cin >> field[row][col];
                if (field[row][col] == 'X') {
                    start_row = row;
                    start_col = col;
                }
            }
        }
        best = UNREACHED;
        drive(start_row, start_col, UP, max_cuts, 0);
        std::cout << '#' << number << ' ' << (best == UNREACHED ? -1 : best) << '\n';
    }
}
