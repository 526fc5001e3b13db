"""Depth-first search of a maze, with a stack of (row, column, direction)."""

$board


def search():
    marked = [[False] * COLS for _ in range(ROWS)]
    row, col = START
    marked[row][col] = True  #: Start
    stack = [(row, col, 0)]  #: Start
    print("push", (row, col))
    while stack:  #: Loop
        row, col, way = stack[-1]
        if (row, col) in GOALS:  #: Goal
            return [(row, col) for row, col, _ in stack]
        dr, dc = DIRECTIONS[way]  #: Look
        r, c = row + dr, col + dc  #: Look
        if can_move(row, col, dr, dc) and not marked[r][c]:  #: Test
            marked[r][c] = True  #: Push
            stack.append((r, c, 0))  #: Push
            print("push", (r, c))
        else:
            row, col, way = stack.pop()  #: Pop
            while way == len(DIRECTIONS) - 1:  #: Drop
                print("pop", (row, col))
                if not stack:
                    return None
                row, col, way = stack.pop()  #: Drop
            stack.append((row, col, way + 1))  #: Turn


path = search()
print(f"Path length: {len(path) - 1}" if path else "No path")
