// Breadth-first search of a maze: the path with the fewest moves.

import java.util.*;

public class Main {
    $board

    $path

    static List<int[]> search() {
        boolean[][] marked = new boolean[ROWS][COLS];
        Queue<int[]> queue = new ArrayDeque<>();
        marked[START_ROW][START_COL] = true; //: Start
        queue.add(new int[] {START_ROW, START_COL}); //: Start
        while (!queue.isEmpty()) { //: Loop
            int[] cell = queue.remove(); //: Dequeue
            int row = cell[0], col = cell[1];
            System.out.printf("dequeue (%d, %d)%n", row, col);
            if (isGoal(row, col)) return pathTo(row, col); //: Goal
            for (int[] direction : DIRECTIONS) { //: Each
                int r = row + direction[0], c = col + direction[1];
                if (canMove(row, col, direction) && !marked[r][c]) { //: Each
                    marked[r][c] = true; //: Enqueue
                    cameFrom[r][c] = cell; //: Enqueue
                    queue.add(new int[] {r, c}); //: Enqueue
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
