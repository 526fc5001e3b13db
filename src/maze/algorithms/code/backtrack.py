"""Recursive backtracking through a maze."""

import sys

$board


marked = [[False] * COLS for _ in range(ROWS)]
sys.setrecursionlimit(ROWS * COLS + 1000)


#: -counting
def visit(row, col):  #: Call
    """Returns the path from this cell to a goal, or None."""
    marked[row][col] = True  #: Mark
    print("push", (row, col))
    if (row, col) in GOALS:  #: Goal
        return [(row, col)]
    for dr, dc in DIRECTIONS:  #: Each
        if can_move(row, col, dr, dc) and not marked[row + dr][col + dc]:  #: Test
            rest = visit(row + dr, col + dc)  #: Recurse
            if rest:
                return [(row, col)] + rest
    print("pop", (row, col))  # a dead end stays marked  #: Unmark
    return None  #: Return


path = visit(*START)
print(f"Path length: {len(path) - 1}" if path else "No path")
#: +counting
def visit(row, col):  #: Call
    """Counts the paths from this cell to a goal."""
    marked[row][col] = True  #: Mark
    print("push", (row, col))
    paths = 0
    if (row, col) in GOALS:  #: Goal
        paths = 1
    else:
        for dr, dc in DIRECTIONS:  #: Each
            if can_move(row, col, dr, dc) and not marked[row + dr][col + dc]:  #: Test
                paths += visit(row + dr, col + dc)  #: Recurse
    marked[row][col] = False  #: Unmark
    print("pop", (row, col))
    return paths  #: Return


print("Total paths:", visit(*START))
