// The Sokoban worker's shortest walk, by labels that spread from the destination.

import java.util.*;

public class Main {
    // 0 is floor, 1 a wall and 2 a box.
    static final int[][] LEVEL = {
        $level
    };
    static final int ROWS = LEVEL.length, COLS = LEVEL[0].length;
    static final int WORKER_ROW = $worker_row, WORKER_COL = $worker_col;
    static final int TO_ROW = $to_row, TO_COL = $to_col;
    // South, east, north, west.
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static final String LETTERS = "drul";

    static int[][] label = new int[ROWS][COLS];

    static boolean isFree(int row, int col) {
        return row >= 0 && row < ROWS && col >= 0 && col < COLS && LEVEL[row][col] == 0;
    }

    // Labels squares from the destination on, and tells whether the worker was reached.
    static boolean spread() {
        Queue<int[]> queue = new ArrayDeque<>();
        label[TO_ROW][TO_COL] = 1; //: Seed
        queue.add(new int[] {TO_ROW, TO_COL}); //: Seed
        while (label[WORKER_ROW][WORKER_COL] == 0) { //: Dequeue
            if (queue.isEmpty()) return false;
            int[] cell = queue.remove(); //: Dequeue
            for (int[] direction : DIRECTIONS) { //: Test
                int r = cell[0] + direction[0], c = cell[1] + direction[1];
                if (isFree(r, c) && label[r][c] == 0) { //: Test
                    label[r][c] = label[cell[0]][cell[1]] + 1; //: Label
                    queue.add(new int[] {r, c}); //: Label
                }
            }
        }
        return true;
    }

    static String descend(int row, int col) {
        StringBuilder route = new StringBuilder();
        while (label[row][col] != 1) { //: Descend
            for (int way = 0; way < 4; way++) {
                int r = row + DIRECTIONS[way][0], c = col + DIRECTIONS[way][1];
                if (isFree(r, c) && label[r][c] == label[row][col] - 1) {
                    row = r; //: Move
                    col = c; //: Move
                    route.append(LETTERS.charAt(way)); //: Move
                    break;
                }
            }
        }
        return route.toString();
    }

    public static void main(String[] args) {
        // The route is empty if there is no way.
        boolean reached = isFree(TO_ROW, TO_COL) && spread();
        System.out.println("Route: " + (reached ? descend(WORKER_ROW, WORKER_COL) : ""));
        for (int[] row : label) Arrays.fill(row, 0); //: Wipe
    }
}
