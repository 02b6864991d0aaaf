// Slow: keeps one cost per cell and follows every arrival that is at least as good, even one that
// it has followed before. The answers are right, but equally good routes multiply exponentially.
#include <iostream>
#include <limits>
#include <stack>
#include <vector>

struct Cell {
    int row, col;
};

struct Beam {
    int row, col, heading, mirrors;
};

constexpr int MAX_SIZE = 100;
constexpr int UNREACHED = std::numeric_limits<int>::max();

// Clockwise: up, right, down, left.
constexpr int ROW_STEP[] = {-1, 0, 1, 0};
constexpr int COL_STEP[] = {0, 1, 0, -1};

int width, height;
char grid[MAX_SIZE][MAX_SIZE];

bool is_open(int row, int col) {
    return 0 <= row && row < height && 0 <= col && col < width && grid[row][col] != '*';
}

int fewest_mirrors(Cell source, Cell target) {
    std::vector<std::vector<int>> best(height, std::vector<int>(width, UNREACHED));
    best[source.row][source.col] = 0;
    std::stack<Beam> beams;
    for (int heading = 0; heading < 4; heading++) beams.push({source.row, source.col, heading, 0});
    while (!beams.empty()) {
        const Beam beam = beams.top();
        beams.pop();
        const int row = beam.row + ROW_STEP[beam.heading];
        const int col = beam.col + COL_STEP[beam.heading];
        // Bug: a tie always goes on, even with a heading that this cell has already seen.
        if (!is_open(row, col) || beam.mirrors > best[row][col]) continue;
        best[row][col] = beam.mirrors;

        beams.push({row, col, (beam.heading + 3) % 4, beam.mirrors + 1});
        beams.push({row, col, (beam.heading + 1) % 4, beam.mirrors + 1});
        beams.push({row, col, beam.heading, beam.mirrors});
    }
    return best[target.row][target.col];
}

int main() {
    std::cin >> width >> height;
    std::vector<Cell> ends;
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            std::cin >> grid[row][col];
            if (grid[row][col] == 'C') ends.push_back({row, col});
        }
    }
    std::cout << fewest_mirrors(ends[0], ends[1]) << '\n';
}
