"""A ball rolls through a maze. Its path is a doubly linked list."""

$board


marked = [[False] * COLS for _ in range(ROWS)]


class Node:
    def __init__(self, row, col, previous):
        self.row, self.col = row, col
        self.previous, self.next = previous, None


def link(last, row, col):
    """Marks a cell, and returns its node, linked after `last`."""
    marked[row][col] = True
    node = Node(row, col, last)
    if last:
        last.next = node
    print("push", (row, col))
    return node


def roll():
    first = last = link(None, *START)  #: Start
    while last:  #: Loop
        row, col = last.row, last.col
        if (row, col) in GOALS:  #: Goal
            return first
        for dr, dc in DIRECTIONS:  #: Each
            if can_move(row, col, dr, dc) and not marked[row + dr][col + dc]:  #: Test
                last = link(last, row + dr, col + dc)  #: Link
                break
        else:
            print("pop", (row, col))
            last = last.previous  #: Unlink
            if last:
                last.next = None
    return None


node, moves = roll(), 0
while node and node.next:
    node, moves = node.next, moves + 1
print(f"Path length: {moves}" if node else "No path")
