import java.util.*;

public class Parents {
    static class Node {
        int x, y;
        Node pre;
        Node(int x, int y, Node pre) { this.x = x; this.y = y; this.pre = pre; }
    }

    static int[][] maze = {{0, 1, 0, 0, 0}, {0, 0, 0, 1, 0}, {0, 1, 0, 0, 0}, {0, 1, 1, 1, 0}, {0, 0, 0, 1, 0}};
    static int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static boolean ok(int x, int y) {
        return x >= 0 && y >= 0 && x < 5 && y < 5 && maze[x][y] == 0;
    }

    public static void main(String[] args) {
        Deque<Node> queue = new ArrayDeque<>();
        queue.offer(new Node(0, 0, null));
        maze[0][0] = 1;
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.x == 4 && cur.y == 4) {
                for (Node p = cur; p != null; p = p.pre) System.out.println("(" + p.x + ", " + p.y + ")");
                return;
            }
            for (int[] d : dirs) {
                int x = cur.x + d[0], y = cur.y + d[1];
                if (ok(x, y)) {
                    maze[x][y] = 1;
                    queue.offer(new Node(x, y, cur));
                }
            }
        }
    }
}
// is: maze bfs
// bug: queue.poll() => queue.pollLast() | used as a stack
// bug: x < 5 && y < 5 => x <= 5 && y < 5 | off the edge
