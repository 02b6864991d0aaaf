// Breadth-first search over (row, column, heading, trees cut). A shortest route never returns
// to a cell, so it is enough to count the cut trees without remembering which they were.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

using Field = std::vector<std::string>;
using State = std::tuple<int, int, int, int>; // row, column, heading, trees cut

// Clockwise: up, right, down, left.
constexpr int ROW_STEP[] = {-1, 0, 1, 0};
constexpr int COL_STEP[] = {0, 1, 0, -1};
constexpr int UP = 0;

State find_start(const Field &field) {
    int row = 0;
    while (field[row].find('X') == std::string::npos) row++;
    return {row, static_cast<int>(field[row].find('X')), UP, 0};
}

std::vector<State> next_states(const Field &field, const State &state, int max_cuts) {
    const auto [row, col, heading, cuts] = state;
    const State turned_left{row, col, (heading + 3) % 4, cuts};
    const State turned_right{row, col, (heading + 1) % 4, cuts};
    std::vector<State> states{turned_left, turned_right};

    const int size = static_cast<int>(field.size());
    const int next_row = row + ROW_STEP[heading];
    const int next_col = col + COL_STEP[heading];
    if (0 <= next_row && next_row < size && 0 <= next_col && next_col < size) {
        const int next_cuts = cuts + (field[next_row][next_col] == 'T');
        if (next_cuts <= max_cuts) states.emplace_back(next_row, next_col, heading, next_cuts);
    }
    return states;
}

int fewest_commands(const Field &field, int max_cuts) {
    const State start = find_start(field);
    std::map<State, int> commands{{start, 0}};
    std::queue<State> queue;
    queue.push(start);
    while (!queue.empty()) {
        const State state = queue.front();
        queue.pop();
        const auto [row, col, heading, cuts] = state;
        if (field[row][col] == 'Y') return commands[state];
        for (const State &next : next_states(field, state, max_cuts)) {
            if (commands.count(next) != 0) continue;
            commands[next] = commands[state] + 1;
            queue.push(next);
        }
    }
    return -1;
}

int main() {
    int cases;
    std::cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int size, max_cuts;
        std::cin >> size >> max_cuts;
        Field field(size);
        for (std::string &line : field) std::cin >> line;
        std::cout << '#' << number << ' ' << fewest_commands(field, max_cuts) << '\n';
    }
}
