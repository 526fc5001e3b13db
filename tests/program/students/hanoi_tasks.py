def hanoi(n):
    stack = [(n, 'A', 'B', 'C')]
    count = 0
    while stack:
        k, a, b, c = stack.pop()
        if k == 1:
            count += 1
            print("%d: %s -> %s" % (count, a, c))
        else:
            stack.append((k - 1, b, a, c))
            stack.append((1, a, b, c))
            stack.append((k - 1, a, c, b))


hanoi(3)
# is: hanoi stack
# bug: (k - 1, b, a, c) => (k - 1, b, c, a) | should be sent
# bug: (1, a, b, c) => (1, a, c, b) | should go from
