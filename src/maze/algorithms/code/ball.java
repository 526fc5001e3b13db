// A ball rolls through a maze. Its path is a doubly linked list.

public class Main {
    $board

    static class Node {
        int row, col;
        Node previous, next;
    }

    static boolean[][] marked = new boolean[ROWS][COLS];
    static Node first, last;

    static void link(int row, int col) {
        marked[row][col] = true;
        Node node = new Node();
        node.row = row;
        node.col = col;
        node.previous = last;
        if (last == null) first = node;
        else last.next = node;
        last = node;
        System.out.printf("push (%d, %d)%n", row, col);
    }

    static void unlink() {
        System.out.printf("pop (%d, %d)%n", last.row, last.col);
        last = last.previous;
        if (last == null) first = null;
        else last.next = null;
    }

    static boolean roll() {
        link(START_ROW, START_COL); //: Start
        while (last != null) { //: Loop
            if (isGoal(last.row, last.col)) return true; //: Goal
            boolean rolled = false;
            for (int[] direction : DIRECTIONS) { //: Each
                int r = last.row + direction[0], c = last.col + direction[1];
                if (canMove(last.row, last.col, direction) && !marked[r][c]) { //: Test
                    link(r, c); //: Link
                    rolled = true;
                    break;
                }
            }
            if (!rolled) unlink(); //: Unlink
        }
        return false;
    }

    public static void main(String[] args) {
        if (!roll()) {
            System.out.println("No path");
            return;
        }
        int moves = 0;
        for (Node node = first; node != last; node = node.next) moves++;
        System.out.println("Path length: " + moves);
    }
}
