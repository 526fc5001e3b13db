// Depth-first search of a maze, with a stack of (row, column, direction).

import java.util.ArrayDeque;
import java.util.Deque;

public class Main {
    $board

    static class Entry {
        int row, col, way;

        Entry(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static boolean[][] marked = new boolean[ROWS][COLS];
    static Deque<Entry> stack = new ArrayDeque<>();

    static void enter(int row, int col) {
        marked[row][col] = true;
        stack.push(new Entry(row, col));
        System.out.printf("push (%d, %d)%n", row, col);
    }

    // If it succeeds, the stack holds the path.
    static boolean search() {
        enter(START_ROW, START_COL); //: Start
        while (!stack.isEmpty()) { //: Loop
            Entry top = stack.peek();
            if (isGoal(top.row, top.col)) return true; //: Goal
            int[] direction = DIRECTIONS[top.way]; //: Look
            int r = top.row + direction[0], c = top.col + direction[1]; //: Look
            if (canMove(top.row, top.col, direction) && !marked[r][c]) { //: Test
                enter(r, c); //: Push
            } else {
                Entry entry = stack.pop(); //: Pop
                while (entry.way == DIRECTIONS.length - 1) { //: Drop
                    System.out.printf("pop (%d, %d)%n", entry.row, entry.col);
                    if (stack.isEmpty()) return false;
                    entry = stack.pop(); //: Drop
                }
                entry.way++; //: Turn
                stack.push(entry); //: Turn
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(search() ? "Path length: " + (stack.size() - 1) : "No path");
    }
}
