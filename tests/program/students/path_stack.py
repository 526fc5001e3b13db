maze = [[1, 1, 1, 1, 1, 1, 1],
        [1, 0, 0, 0, 1, 0, 1],
        [1, 0, 1, 0, 1, 0, 1],
        [1, 0, 1, 1, 0, 0, 1],
        [1, 0, 0, 0, 0, 0, 1],
        [1, 1, 1, 1, 1, 1, 1]]
ways = [lambda x, y: (x, y + 1), lambda x, y: (x + 1, y),
        lambda x, y: (x, y - 1), lambda x, y: (x - 1, y)]


def walk(x1, y1, x2, y2):
    stack = [(x1, y1)]
    maze[x1][y1] = 2
    while len(stack) > 0:
        here = stack[-1]
        if here == (x2, y2):
            print(stack)
            return True
        for way in ways:
            there = way(here[0], here[1])
            if maze[there[0]][there[1]] == 0:
                maze[there[0]][there[1]] = 2
                stack.append(there)
                break
        else:
            maze[here[0]][here[1]] = 3
            stack.pop()
    print("no way out")


walk(1, 1, 4, 5)
# is: maze dfs
# fine: maze[here[0]][here[1]] = 3 => pass
# bug: maze[here[0]][here[1]] = 3 => maze[here[0]][here[1]] = 0 | taken back
# bug: stack.pop() => pass | never ends | while len
