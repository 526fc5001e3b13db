"""Breadth-first search of a maze: the path with the fewest moves."""

from collections import deque

$board


$path


def search():
    marked = [[False] * COLS for _ in range(ROWS)]
    marked[START[0]][START[1]] = True  #: Start
    queue = deque([START])  #: Start
    while queue:  #: Loop
        row, col = queue.popleft()  #: Dequeue
        print("dequeue", (row, col))
        if (row, col) in GOALS:  #: Goal
            return path_to(row, col)
        for dr, dc in DIRECTIONS:  #: Each
            r, c = row + dr, col + dc
            if can_move(row, col, dr, dc) and not marked[r][c]:  #: Each
                marked[r][c] = True  #: Enqueue
                came_from[r][c] = (row, col)  #: Enqueue
                queue.append((r, c))  #: Enqueue
    return None


path = search()
print(f"Path length: {len(path) - 1}" if path else "No path")
