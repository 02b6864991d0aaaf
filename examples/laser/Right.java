// Dijkstra's algorithm over (row, column, heading): going straight is free, and turning takes
// one mirror.
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Scanner;

public class Right {
    // Clockwise: up, right, down, left.
    private static final int[] ROW_STEP = {-1, 0, 1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};

    private static class Beam {
        final int row, col, heading, mirrors;

        Beam(int row, int col, int heading, int mirrors) {
            this.row = row;
            this.col = col;
            this.heading = heading;
            this.mirrors = mirrors;
        }
    }

    private static int fewestMirrors(String[] grid, int width, int height) {
        int[][][] best = new int[height][width][4];
        for (int[][] line : best) {
            for (int[] cell : line) Arrays.fill(cell, Integer.MAX_VALUE);
        }
        String cells = String.join("", grid);
        int source = cells.indexOf('C');
        int target = cells.lastIndexOf('C');

        Queue<Beam> queue = new PriorityQueue<>(Comparator.comparingInt(beam -> beam.mirrors));
        for (int heading = 0; heading < 4; heading++) {
            queue.add(new Beam(source / width, source % width, heading, 0));
        }
        while (!queue.isEmpty()) {
            Beam beam = queue.remove();
            if (beam.row * width + beam.col == target) return beam.mirrors;
            for (int turn = -1; turn <= 1; turn++) {
                int heading = Math.floorMod(beam.heading + turn, 4);
                int row = beam.row + ROW_STEP[heading];
                int col = beam.col + COL_STEP[heading];
                int mirrors = beam.mirrors + Math.abs(turn);
                if (row < 0 || row >= height || col < 0 || col >= width) continue;
                if (grid[row].charAt(col) == '*' || mirrors >= best[row][col][heading]) continue;
                best[row][col][heading] = mirrors;
                queue.add(new Beam(row, col, heading, mirrors));
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt();
        int height = input.nextInt();
        String[] grid = new String[height];
        for (int row = 0; row < height; row++) grid[row] = input.next();
        System.out.println(fewestMirrors(grid, width, height));
    }
}
