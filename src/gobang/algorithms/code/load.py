"""Loads a gobang board from its sparse array."""

# The lines of the saved file: the size and the count, then each stone.
LINES = [
    $file
]

sparse = []
for line in LINES:  #: EachLine
    sparse.append([int(word) for word in line.split()])  #: Read

rows, cols, count = sparse[0]
board = [[0] * cols for _ in range(rows)]  #: Create
for row, col, value in sparse[1:]:  #: EachRow
    board[row][col] = value  #: Place

for points in board:
    print(*points)
