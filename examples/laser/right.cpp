// 0-1 breadth-first search over (row, column, heading). Going straight is free and joins the
// front of the deque; turning takes a mirror and joins the back.
#include <deque>
#include <iostream>
#include <vector>

struct Cell {
    int row, col;
};

struct Beam {
    int row, col, heading, mirrors;
};

constexpr int MAX_SIZE = 100;

// Clockwise: up, right, down, left.
constexpr int ROW_STEP[] = {-1, 0, 1, 0};
constexpr int COL_STEP[] = {0, 1, 0, -1};

int width, height;
char grid[MAX_SIZE][MAX_SIZE];
bool visited[MAX_SIZE][MAX_SIZE][4];

bool is_open(int row, int col) {
    return 0 <= row && row < height && 0 <= col && col < width && grid[row][col] != '*';
}

int fewest_mirrors(Cell source, Cell target) {
    std::deque<Beam> beams;
    for (int heading = 0; heading < 4; heading++) {
        beams.push_back({source.row, source.col, heading, 0});
    }
    while (!beams.empty()) {
        const auto [row, col, heading, mirrors] = beams.front();
        beams.pop_front();
        if (row == target.row && col == target.col) return mirrors;
        if (!is_open(row, col) || visited[row][col][heading]) continue;
        visited[row][col][heading] = true;

        beams.push_front({row + ROW_STEP[heading], col + COL_STEP[heading], heading, mirrors});
        beams.push_back({row, col, (heading + 3) % 4, mirrors + 1});
        beams.push_back({row, col, (heading + 1) % 4, mirrors + 1});
    }
    return -1;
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
