from collections import deque

maze = ["###########",
        "#S..#.....#",
        "#.#.#.###.#",
        "#.........#",
        "#.###.#.#.#",
        "#.....#..G#",
        "###########"]
queue = deque([(1, 1, 0)])
seen = {(1, 1)}
while queue:
    r, c, steps = queue.popleft()
    if maze[r][c] == "G":
        print("shortest:", steps)
        break
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        cell = (r + dr, c + dc)
        if maze[r + dr][c + dc] != "#" and cell not in seen:
            seen.add(cell)
            queue.append((*cell, steps + 1))
# is: maze bfs
# bug: queue.popleft() => queue.pop() | used as a stack
