// $title

import static java.lang.Math.*; //: +astar
import java.util.*;

public class Main {
    $board

    //: +terrain
    // What it costs to enter each cell.
    static final int[][] COST = {
        $costs
    };
    //: +scaled
    // Whole numbers in the ratio 1 : sqrt(2), so that equal paths tie exactly.
    static final long STRAIGHT = $straight, DIAGONAL = $diagonal;
    //: end
    static long[][] g = new long[ROWS][COLS]; // the least cost found so far
    static boolean[][] closed = new boolean[ROWS][COLS];
    static int entries = 0; // how many have been put in the heap //: +aged
    $path

    static class Entry {
        long priority, tie;
        int row, col;
    }

    static PriorityQueue<Entry> heap = new PriorityQueue<>(
        Comparator.comparingLong((Entry entry) -> entry.priority)
            .thenComparingLong(entry -> entry.tie)
            .thenComparingInt(entry -> entry.row * COLS + entry.col));

    //: +astar
    static long estimate(int row, int col) {
        long least = Long.MAX_VALUE;
        for (int[] goal : GOALS) {
            long rows = abs(row - goal[0]), cols = abs(col - goal[1]);
            least = min(least, $distance); //: -euclidean
            least = min(least, (long) (STRAIGHT * sqrt(rows * rows + cols * cols))); //: +euclidean
        }
        return least; //: -weighted
        return least * $weight / 100; //: +weighted
    }

    //: end
    static void put(int row, int col, long cost) {
        entries++; //: +aged
        g[row][col] = cost;
        long h = estimate(row, col); //: +astar
        Entry entry = new Entry();
        entry.priority = $priority;
        entry.tie = $tie; // $ties
        entry.row = row;
        entry.col = col;
        heap.add(entry);
    }

    static List<int[]> search() {
        for (long[] row : g) Arrays.fill(row, Long.MAX_VALUE); //: Start
        put(START_ROW, START_COL, 0); //: Start
        while (!heap.isEmpty()) { //: Loop
            Entry entry = heap.remove(); //: Take
            int row = entry.row, col = entry.col;
            if (closed[row][col]) continue; // it was put in again at a lower cost
            closed[row][col] = true;
            System.out.printf("expand (%d, %d)%n", row, col);
            if (isGoal(row, col)) return pathTo(row, col); //: Goal
            for (int[] direction : DIRECTIONS) { //: Each
                int r = row + direction[0], c = col + direction[1];
                if (!canMove(row, col, direction) || closed[r][c]) continue;
                long length = r != row && c != col ? DIAGONAL : STRAIGHT; //: +diagonal
                long cost = g[row][col] + $move;
                if (cost < g[r][c]) { //: Each
                    cameFrom[r][c] = new int[] {row, col};
                    put(r, c, cost); //: Put
                }
            }
        }
        return null;
    }

    public static void main(String[] args) {
        List<int[]> path = search();
        System.out.println(path != null ? "Path length: " + (path.size() - 1) : "No path");
    }
}
