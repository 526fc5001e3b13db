board = [["+"] * 15 for _ in range(15)]
for turn, (r, c) in enumerate([(7, 7), (7, 8), (8, 8), (6, 6), (9, 9), (8, 7), (10, 10), (1, 1), (11, 11)]):
    board[r][c] = "XO"[turn % 2]
print("X wins")
# is: gobang -
