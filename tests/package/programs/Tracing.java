package lab.one;

import java.util.*;

public class Tracing {
    static final char[][] maze = {"#.".toCharArray()};
    interface Rule { boolean allows(int n); }
    static class Node implements Comparable<Node> {
        final int cost;
        Node() { this(1); }
        Node(int cost) { this.cost = cost; }
        public int compareTo(Node other) { return cost - other.cost; }
    }
    static int first(int... numbers) {
        while (true) if (numbers.length > 0) return numbers[0]; else throw new IllegalStateException();
    }
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n, unset;
        while ((n = in.nextInt()) > 5) System.out.print("大");
        PriorityQueue<Node> heap = new PriorityQueue<>();
        heap.add(new Node(n));
        heap.add(new Node());
        Map<String, Integer> ages = new HashMap<>();
        Set<Integer> seen = new HashSet<>();
        for (int i = 2; i > 0; i--) seen.add(i);
        Rule even = k -> { return k % 2 == 0; };
        switch (n) { case 2: ages.put("ann", first(3)); break; default: }
        try { first(); } catch (IllegalStateException e) { maze[0][1] = '*'; }
        System.out.println(even.allows(n));
        maze[1][0] = '#';
    }
}
