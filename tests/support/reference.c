#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

/* Headings are up, right, down, left. Returns the next cell, or -1 past the edge. */
static int ahead(Plain grid, int cell, int heading) {
    const int row = cell / grid.cols + (heading == 2) - (heading == 0);
    const int col = cell % grid.cols + (heading == 1) - (heading == 3);
    return row < 0 || row >= grid.rows || col < 0 || col >= grid.cols ? -1 : row * grid.cols + col;
}

static int find(Plain grid, char c) { return (int)(strchr(grid.cells, c) - grid.cells); }

/* A state is (felled * cells + cell) * 4 + heading, where `felled` is a count or a set. */
static int drive_everywhere(Plain grid, int k, bool as_set) {
    const int cells = grid.rows * grid.cols;
    const size_t states = (size_t)cells * 4 * (as_set ? 1 << cells : k + 1);
    int *commands = calloc(states, sizeof *commands), *queue = malloc(states * sizeof *queue);
    int tail = 1, answer = -1;
    queue[0] = find(grid, 'X') * 4;
    commands[queue[0]] = 1;
    for (int head = 0; head < tail && answer < 0; head++) {
        const int state = queue[head], heading = state % 4, cell = state / 4 % cells;
        if (grid.cells[cell] == 'Y') answer = commands[state] - 1;

        int next[3] = {state - heading + (heading + 1) % 4, state - heading + (heading + 3) % 4,
                       state};
        int felled = state / 4 / cells;
        const int to = ahead(grid, cell, heading);
        if (to >= 0 && grid.cells[to] == 'T') felled = as_set ? felled | 1 << to : felled + 1;
        if (to >= 0 && (as_set ? __builtin_popcount(felled) : felled) <= k)
            next[2] = (felled * cells + to) * 4 + heading;
        for (int i = 0; i < 3; i++) {
            if (commands[next[i]]) continue;
            commands[next[i]] = commands[state] + 1;
            queue[tail++] = next[i];
        }
    }
    free(commands);
    free(queue);
    return answer;
}

int reference_tree_cut(Plain grid, int k) { return drive_everywhere(grid, k, false); }
int reference_tree_cut_literally(Plain grid, int k) { return drive_everywhere(grid, k, true); }

int reference_route_cost(Plain grid, int k, const char *route) {
    char *cut = calloc(strlen(grid.cells), 1);
    int cell = find(grid, 'X'), heading = 0;
    for (const char *command = route; *command && cell >= 0; command++) {
        if (*command != 'F')
            heading = (heading + (*command == 'R' ? 1 : 3)) % 4;
        else if ((cell = ahead(grid, cell, heading)) >= 0 && grid.cells[cell] == 'T' &&
                 !cut[cell]) {
            cut[cell] = 1;
            k--;
        }
    }
    free(cut);
    return cell >= 0 && k >= 0 && grid.cells[cell] == 'Y' ? (int)strlen(route) : -1;
}

static bool beam_arrives(Plain grid, const char *layout, int heading) {
    static const int slash[] = {1, 0, 3, 2}, backslash[] = {3, 2, 1, 0};
    const int source = find(grid, 'C');
    for (int cell = source;;) {
        cell = ahead(grid, cell, heading);
        if (cell < 0 || cell == source || layout[cell] == '*') return false;
        if (layout[cell] == 'C') return true;
        if (layout[cell] == '/') heading = slash[heading];
        if (layout[cell] == '\\') heading = backslash[heading];
    }
}

int reference_layout_cost(Plain grid, const char *layout) {
    int mirrors = 0;
    for (int cell = 0; grid.cells[cell]; cell++) {
        if (layout[cell] == grid.cells[cell]) continue;
        if (grid.cells[cell] != '.' || !strchr("/\\", layout[cell])) return -1;
        mirrors++;
    }
    for (int heading = 0; heading < 4; heading++)
        if (beam_arrives(grid, layout, heading)) return mirrors;
    return -1;
}

int reference_laser_literally(Plain grid) {
    char layout[16] = "";
    int layouts = 1, best = -1;
    for (int cell = 0; grid.cells[cell]; cell++) layouts *= grid.cells[cell] == '.' ? 3 : 1;
    for (int number = 0; number < layouts; number++) {
        for (int cell = 0, digits = number; (layout[cell] = grid.cells[cell]); cell++) {
            if (layout[cell] != '.') continue;
            layout[cell] = "./\\"[digits % 3];
            digits /= 3;
        }
        const int cost = reference_layout_cost(grid, layout);
        if (cost >= 0 && (best < 0 || cost < best)) best = cost;
    }
    return best;
}

/* Breadth-first over beams, each of which is cell * 4 + heading. A beam runs straight until it is
 * stopped, and starts two more in each cell on its way. */
int reference_laser(Plain grid) {
    const int beams = grid.rows * grid.cols * 4, source = find(grid, 'C');
    int *queue = malloc((size_t)beams * sizeof *queue);
    int *mirrors = calloc((size_t)beams, sizeof *mirrors); /* one more than it needs; 0 if unseen */
    int tail = 0, answer = -1;
    for (; tail < 4; tail++) mirrors[queue[tail] = source * 4 + tail] = 1;

    for (int head = 0; head < tail && answer < 0; head++) {
        const int beam = queue[head], heading = beam % 4;
        int cell = beam / 4;
        while ((cell = ahead(grid, cell, heading)) >= 0 && grid.cells[cell] == '.') {
            for (int turn = 1; turn <= 3; turn += 2) {
                const int turned = cell * 4 + (heading + turn) % 4;
                if (mirrors[turned]) continue;
                mirrors[turned] = mirrors[beam] + 1;
                queue[tail++] = turned;
            }
        }
        if (cell >= 0 && cell != source && grid.cells[cell] == 'C') answer = mirrors[beam] - 1;
    }
    free(queue);
    free(mirrors);
    return answer;
}
