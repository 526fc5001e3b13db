static int[][][] cameFrom = new int[ROWS][COLS][];

static List<int[]> pathTo(int row, int col) {
    LinkedList<int[]> path = new LinkedList<>();
    for (int[] cell = {row, col}; cell != null; cell = cameFrom[cell[0]][cell[1]]) {
        path.addFirst(cell);
    }
    return path;
}
