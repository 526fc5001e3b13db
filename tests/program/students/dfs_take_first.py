MAZE = ["#########",
        "#S..#...#",
        "#.#...#.#",
        "#...#...#",
        "###.#.#.#",
        "#.....#G#",
        "#########"]


def neighbours(cell):
    found = []
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r, c = cell[0] + dr, cell[1] + dc
        if MAZE[r][c] != "#":
            found.append((r, c))
    return found


def explore(start):
    stack = [start]
    came_from = {start: None}
    while stack:
        cell = stack.pop()
        if MAZE[cell[0]][cell[1]] == "G":
            route = []
            while cell:
                route.append(cell)
                cell = came_from[cell]
            return route[::-1]
        for near in neighbours(cell):
            if near not in came_from:
                came_from[near] = cell
                stack.append(near)


print("A path (not always the shortest):", explore((1, 1)))
# is: maze dfs
# fine: (0, 1), (1, 0), (0, -1), (-1, 0) => (-1, 0), (0, -1), (1, 0), (0, 1)
# bug: cell = came_from[cell] => came_from[cell] | never ends | while cell:
# bug: stack.pop() => stack[0] | never ends | while stack:
