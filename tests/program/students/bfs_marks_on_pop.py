maze = [[0, 0, 0, 0, 1, 0],
        [0, 0, 1, 0, 0, 0],
        [1, 0, 0, 0, 1, 0],
        [0, 0, 1, 0, 0, 0],
        [0, 1, 0, 0, 1, 0]]


def search(start, goal):
    seen = set()
    todo = [(start, [start])]
    while todo:
        (x, y), path = todo.pop(0)
        if (x, y) in seen: continue
        seen.add((x, y))
        if (x, y) == goal:
            return path
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < 5 and 0 <= ny < 6 and maze[nx][ny] == 0 and (nx, ny) not in seen:
                todo.append(((nx, ny), path + [(nx, ny)]))


print("Shortest path:", search((0, 0), (4, 5)))
# is: maze bfs
# fine:  and (nx, ny) not in seen: => :
# bug: if (x, y) in seen: continue => pass | marked too late | seen.add
# bug: todo.pop(0) => todo.pop() | used as a stack
