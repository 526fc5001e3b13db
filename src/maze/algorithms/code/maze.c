enum { ROWS = $rows, COLS = $cols, GOAL_COUNT = $goal_count, WAYS = $ways };
// 1 is a wall and 0 a passage.
const int MAZE[ROWS][COLS] = {
    $maze
};
const int START_ROW = $start_row, START_COL = $start_col;
const int GOALS[GOAL_COUNT][2] = {$goals};
// $order
const int DIRECTIONS[WAYS][2] = {$directions};

bool is_goal(int row, int col) {
    for (int i = 0; i < GOAL_COUNT; i++) {
        if (GOALS[i][0] == row && GOALS[i][1] == col) return true;
    }
    return false;
}

bool can_move(int row, int col, const int direction[2]) {
    int r = row + direction[0], c = col + direction[1];
    if (r < 0 || r >= ROWS || c < 0 || c >= COLS) return false;
    if (MAZE[r][col] == 1 || MAZE[row][c] == 1) return false; // cuts a corner //: +avoid
    if (MAZE[r][col] == 1 && MAZE[row][c] == 1) return false; // between two walls //: +cut
    return MAZE[r][c] == 0;
}
