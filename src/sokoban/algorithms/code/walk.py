"""The Sokoban worker's shortest walk, by labels that spread from the destination."""

from collections import deque

# 0 is floor, 1 a wall and 2 a box.
LEVEL = [
    $level
]
ROWS, COLS = len(LEVEL), len(LEVEL[0])
WORKER = ($worker_row, $worker_col)
DESTINATION = ($to_row, $to_col)
# South, east, north, west.
DIRECTIONS = [(1, 0, "d"), (0, 1, "r"), (-1, 0, "u"), (0, -1, "l")]

label = [[0] * COLS for _ in range(ROWS)]


def is_free(row, col):
    return 0 <= row < ROWS and 0 <= col < COLS and LEVEL[row][col] == 0


def spread(row, col):
    """Labels squares from this one on, and tells whether the worker was reached."""
    label[row][col] = 1  #: Seed
    queue = deque([(row, col)])  #: Seed
    while label[WORKER[0]][WORKER[1]] == 0:  #: Dequeue
        if not queue:
            return False
        row, col = queue.popleft()  #: Dequeue
        for dr, dc, _ in DIRECTIONS:  #: Test
            r, c = row + dr, col + dc
            if is_free(r, c) and label[r][c] == 0:  #: Test
                label[r][c] = label[row][col] + 1  #: Label
                queue.append((r, c))  #: Label
    return True


def descend(row, col):
    route = ""
    while label[row][col] != 1:  #: Descend
        for dr, dc, letter in DIRECTIONS:
            r, c = row + dr, col + dc
            if is_free(r, c) and label[r][c] == label[row][col] - 1:
                row, col = r, c  #: Move
                route += letter  #: Move
                break
    return route


# The route is empty if there is no way.
reached = is_free(*DESTINATION) and spread(*DESTINATION)
print("Route:", descend(*WORKER) if reached else "")
label = [[0] * COLS for _ in range(ROWS)]  #: Wipe
