enum { ROWS = $rows, COLS = $cols };
// 0 is floor, 1 a wall and 2 a box.
const int LEVEL[ROWS][COLS] = {
    $level
};
const int WORKER_ROW = $worker_row, WORKER_COL = $worker_col;
const int TO_ROW = $to_row, TO_COL = $to_col;
// South, east, north, west.
const int DIRECTIONS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
const char LETTERS[] = "drul";

int label[ROWS][COLS];

bool is_free(int row, int col) {
    return row >= 0 && row < ROWS && col >= 0 && col < COLS && LEVEL[row][col] == 0;
}
