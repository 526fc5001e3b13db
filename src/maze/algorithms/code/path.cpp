struct Cell {
    int row, col;
};

Cell came_from[ROWS][COLS];

deque<Cell> path_to(Cell cell) {
    deque<Cell> path = {cell};
    while (cell.row != START_ROW || cell.col != START_COL) {
        cell = came_from[cell.row][cell.col];
        path.push_front(cell);
    }
    return path;
}
