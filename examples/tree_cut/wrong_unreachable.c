// Wrong: a breadth-first search over (row, column, heading, trees cut) that prints 0 instead
// of -1 when Y is out of reach.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIZE = 10, MAX_CUTS = 5, UP = 0, HEADINGS = 4 };

typedef struct {
    int row, col, heading, cuts, commands;
} Car;

// Clockwise: up, right, down, left.
static const int ROW_STEP[HEADINGS] = {-1, 0, 1, 0};
static const int COL_STEP[HEADINGS] = {0, 1, 0, -1};

static char field[MAX_SIZE][MAX_SIZE];
static bool visited[MAX_SIZE][MAX_SIZE][HEADINGS][MAX_CUTS + 1];
static Car queue[MAX_SIZE * MAX_SIZE * HEADINGS * (MAX_CUTS + 1)];
static int queue_end;

static void visit(Car car) {
    if (visited[car.row][car.col][car.heading][car.cuts]) return;
    visited[car.row][car.col][car.heading][car.cuts] = true;
    queue[queue_end++] = car;
}

static int fewest_commands(Car start, int size, int max_cuts) {
    memset(visited, 0, sizeof visited);
    queue_end = 0;
    visit(start);
    for (int front = 0; front < queue_end; front++) {
        Car car = queue[front];
        if (field[car.row][car.col] == 'Y') return car.commands;

        int commands = car.commands + 1;
        visit((Car){car.row, car.col, (car.heading + 3) % HEADINGS, car.cuts, commands});
        visit((Car){car.row, car.col, (car.heading + 1) % HEADINGS, car.cuts, commands});

        int row = car.row + ROW_STEP[car.heading];
        int col = car.col + COL_STEP[car.heading];
        if (row < 0 || row >= size || col < 0 || col >= size) continue;
        int cuts = car.cuts + (field[row][col] == 'T');
        if (cuts <= max_cuts) visit((Car){row, col, car.heading, cuts, commands});
    }
    return 0; // Bug: this should be -1.
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases; number++) {
        int size, max_cuts;
        if (scanf("%d %d", &size, &max_cuts) != 2) return 1;
        Car start = {0};
        for (int row = 0; row < size; row++) {
            for (int col = 0; col < size; col++) {
                if (scanf(" %c", &field[row][col]) != 1) return 1;
                if (field[row][col] == 'X') start = (Car){row, col, UP, 0, 0};
            }
        }
        printf("#%d %d\n", number, fewest_commands(start, size, max_cuts));
    }
    return 0;
}
