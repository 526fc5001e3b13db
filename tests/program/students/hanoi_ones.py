def move(n, a, b, c):
    if n == 1:
        print(a, "-->", c)
    else:
        move(n - 1, a, c, b)
        move(1, a, b, c)
        move(n - 1, b, a, c)


move(4, "A", "B", "C")
# is: hanoi recursive
# bug: move(n - 1, b, a, c) => move(n - 1, a, b, c) | should be sent
# bug: print(a, "-->", c) => print(a, "-->", b) | should go from
