came_from = [[None] * COLS for _ in range(ROWS)]


def path_to(row, col):
    path = [(row, col)]
    while (row, col) != START:
        row, col = came_from[row][col]
        path.append((row, col))
    return path[::-1]
