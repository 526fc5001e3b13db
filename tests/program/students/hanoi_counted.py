def moves(n, a, b, c):
    if n == 0:
        return 0
    return moves(n - 1, a, c, b) + 1 + moves(n - 1, b, a, c)


print(moves(4, "x", "y", "z"))
# is: hanoi recursive
