// Breadth-first search over (row, column, heading, trees cut). A shortest route never returns
// to a cell, so it is enough to count the cut trees without remembering which they were.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Right {
    // Clockwise: up, right, down, left.
    private static final int[] ROW_STEP = {-1, 0, 1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};
    private static final int UP = 0;

    private static class Car {
        final int row, col, heading, cuts, commands;

        Car(int row, int col, int heading, int cuts, int commands) {
            this.row = row;
            this.col = col;
            this.heading = heading;
            this.cuts = cuts;
            this.commands = commands;
        }
    }

    private static int fewestCommands(String[] field, int maxCuts) {
        int size = field.length;
        boolean[][][][] visited = new boolean[size][size][4][maxCuts + 1];
        Queue<Car> queue = new ArrayDeque<>();
        for (int row = 0; row < size; row++) {
            int col = field[row].indexOf('X');
            if (col >= 0) queue.add(new Car(row, col, UP, 0, 0));
        }
        while (!queue.isEmpty()) {
            Car car = queue.remove();
            if (field[car.row].charAt(car.col) == 'Y') return car.commands;
            if (visited[car.row][car.col][car.heading][car.cuts]) continue;
            visited[car.row][car.col][car.heading][car.cuts] = true;

            int commands = car.commands + 1;
            queue.add(new Car(car.row, car.col, (car.heading + 3) % 4, car.cuts, commands));
            queue.add(new Car(car.row, car.col, (car.heading + 1) % 4, car.cuts, commands));

            int row = car.row + ROW_STEP[car.heading];
            int col = car.col + COL_STEP[car.heading];
            if (row < 0 || row >= size || col < 0 || col >= size) continue;
            int cuts = car.cuts + (field[row].charAt(col) == 'T' ? 1 : 0);
            if (cuts <= maxCuts) queue.add(new Car(row, col, car.heading, cuts, commands));
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int cases = input.nextInt();
        for (int number = 1; number <= cases; number++) {
            int size = input.nextInt();
            int maxCuts = input.nextInt();
            String[] field = new String[size];
            for (int row = 0; row < size; row++) field[row] = input.next();
            System.out.println("#" + number + " " + fewestCommands(field, maxCuts));
        }
    }
}
