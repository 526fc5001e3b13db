pegs = {"A": [3, 2, 1], "B": [], "C": []}


def move(a, b):
    pegs[b].append(pegs[a].pop())
    print(pegs)


def tower(n, a, b, c):
    if n == 1:
        move(a, c)
        return
    tower(n - 1, a, c, b)
    move(a, c)
    tower(n - 1, b, a, c)


tower(3, "A", "B", "C")
# is: hanoi recursive
# bug: tower(n - 1, a, c, b) => tower(n - 1, a, b, c) | should be sent
# bug: pegs[a].pop() => pegs[a].pop(0) | not the top disc
