n = 4
for m in range(1, 2 ** n):
    print("Move from peg", (m & m - 1) % 3, "to peg", ((m | m - 1) + 1) % 3, "(hanoi)")
# is: hanoi iterative
