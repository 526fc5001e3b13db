"""Saves a gobang board as a sparse array. To keep it, send the output to a file."""

# 0 is empty, 1 black and 2 white.
board = [
    $stones
]
SIZE = len(board)

count = 0
for row in range(SIZE):  #: Scan
    for col in range(SIZE):  #: Scan
        if board[row][col] != 0:
            count += 1  #: Count

sparse = [(SIZE, SIZE, count)]  #: Header
for row in range(SIZE):  #: Rescan
    for col in range(SIZE):  #: Rescan
        if board[row][col] != 0:
            sparse.append((row, col, board[row][col]))  #: Append

for triple in sparse:  #: EachRow
    print(*triple, sep="\t")  #: Write
