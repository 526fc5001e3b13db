// Recursive backtracking through a maze.

public class Main {
    $board

    static boolean[][] marked = new boolean[ROWS][COLS];

    //: -counting
    // Returns the length of the path found from this cell to a goal, or -1.
    static int visit(int row, int col) { //: Call
        marked[row][col] = true; //: Mark
        System.out.printf("push (%d, %d)%n", row, col);
        if (isGoal(row, col)) return 0; //: Goal
        for (int[] direction : DIRECTIONS) { //: Each
            int r = row + direction[0], c = col + direction[1];
            if (canMove(row, col, direction) && !marked[r][c]) { //: Test
                int rest = visit(r, c); //: Recurse
                if (rest >= 0) return rest + 1;
            }
        }
        System.out.printf("pop (%d, %d)%n", row, col); // a dead end stays marked //: Unmark
        return -1; //: Return
    }

    public static void main(String[] args) {
        int moves = visit(START_ROW, START_COL);
        System.out.println(moves >= 0 ? "Path length: " + moves : "No path");
    }
    //: +counting
    // Counts the paths from this cell to a goal.
    static long visit(int row, int col) { //: Call
        marked[row][col] = true; //: Mark
        System.out.printf("push (%d, %d)%n", row, col);
        long paths = 0;
        if (isGoal(row, col)) { //: Goal
            paths = 1;
        } else {
            for (int[] direction : DIRECTIONS) { //: Each
                int r = row + direction[0], c = col + direction[1];
                if (canMove(row, col, direction) && !marked[r][c]) { //: Test
                    paths += visit(r, c); //: Recurse
                }
            }
        }
        marked[row][col] = false; //: Unmark
        System.out.printf("pop (%d, %d)%n", row, col);
        return paths; //: Return
    }

    public static void main(String[] args) {
        System.out.println("Total paths: " + visit(START_ROW, START_COL));
    }
    //: end
}
