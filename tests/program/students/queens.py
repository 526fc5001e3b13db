board = [[0] * 5 for _ in range(5)]


def place(row, n):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if all(not board[r][c] for r in range(row) for c in (col, col - row + r, col + row - r) if 0 <= c < n):
            board[row][col] = 1
            total += place(row + 1, n)
            board[row][col] = 0
    return total


print(place(0, 5), "solutions")
# is: - -
