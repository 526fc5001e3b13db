// 1 is a wall and 0 a passage.
static final int[][] MAZE = {
    $maze
};
static final int ROWS = MAZE.length, COLS = MAZE[0].length;
static final int START_ROW = $start_row, START_COL = $start_col;
static final int[][] GOALS = {$goals};
// $order
static final int[][] DIRECTIONS = {$directions};

static boolean isGoal(int row, int col) {
    for (int[] goal : GOALS) {
        if (goal[0] == row && goal[1] == col) return true;
    }
    return false;
}

static boolean canMove(int row, int col, int[] direction) {
    int r = row + direction[0], c = col + direction[1];
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) return false;
    if (MAZE[r][col] == 1 || MAZE[row][c] == 1) return false; // cuts a corner //: +avoid
    if (MAZE[r][col] == 1 && MAZE[row][c] == 1) return false; // between two walls //: +cut
    return MAZE[r][c] == 0;
}
