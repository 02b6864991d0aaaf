// Breadth-first search in which one step is a whole straight beam. A cell is first lit by the
// fewest beams possible, and every beam after the first takes one mirror.
#include <stdbool.h>
#include <stdio.h>

enum { MAX_SIZE = 100, HEADINGS = 4 };

typedef struct {
    int row, col, beams;
} Cell;

static const int ROW_STEP[HEADINGS] = {-1, 0, 1, 0};
static const int COL_STEP[HEADINGS] = {0, 1, 0, -1};

static int width, height;
static char grid[MAX_SIZE][MAX_SIZE];
static bool lit[MAX_SIZE][MAX_SIZE];
static Cell queue[MAX_SIZE * MAX_SIZE];

static bool is_open(int row, int col) {
    return 0 <= row && row < height && 0 <= col && col < width && grid[row][col] != '*';
}

static int fewest_mirrors(Cell source) {
    int queue_end = 0;
    queue[queue_end++] = source;
    lit[source.row][source.col] = true;
    for (int front = 0; front < queue_end; front++) {
        Cell from = queue[front];
        for (int heading = 0; heading < HEADINGS; heading++) {
            int row = from.row + ROW_STEP[heading];
            int col = from.col + COL_STEP[heading];
            while (is_open(row, col)) {
                if (!lit[row][col]) {
                    if (grid[row][col] == 'C') return from.beams; // One mirror per earlier beam.
                    lit[row][col] = true;
                    queue[queue_end++] = (Cell){row, col, from.beams + 1};
                }
                row += ROW_STEP[heading];
                col += COL_STEP[heading];
            }
        }
    }
    return -1;
}

int main(void) {
    if (scanf("%d %d", &width, &height) != 2) return 1;
    Cell source = {0};
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            if (scanf(" %c", &grid[row][col]) != 1) return 1;
            if (grid[row][col] == 'C') source = (Cell){row, col, 0};
        }
    }
    printf("%d\n", fewest_mirrors(source));
    return 0;
}
