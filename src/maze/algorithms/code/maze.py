# 1 is a wall and 0 a passage.
MAZE = [
    $maze
]
ROWS, COLS = len(MAZE), len(MAZE[0])
START = $start
GOALS = [$goals]
# $order
DIRECTIONS = [$directions]


def can_move(row, col, dr, dc):
    r, c = row + dr, col + dc
    if not (0 <= r < ROWS and 0 <= c < COLS):
        return False
    #: +avoid
    if MAZE[r][col] == 1 or MAZE[row][c] == 1:
        return False  # it would cut a corner
    #: +cut
    if MAZE[r][col] == 1 and MAZE[row][c] == 1:
        return False  # it would squeeze between two walls
    #: end
    return MAZE[r][c] == 0
