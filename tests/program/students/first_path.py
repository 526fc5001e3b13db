maze = [[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 1, 0, 0, 0], [0, 1, 0, 1, 1], [0, 0, 0, 0, 0]]
seen = [[0] * 5 for _ in range(5)]
done = False
route = []


def dfs(x, y):
    global done
    if done:
        return
    seen[x][y] = 1
    route.append((x, y))
    if x == 4 and y == 4:
        done = True
        print("找到一条路径:", route)
    for dx, dy in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a, b = x + dx, y + dy
        if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0 and not seen[a][b]:
            dfs(a, b)
    route.pop()


dfs(0, 0)
# is: maze backtrack
# bug: 找到一条路径 => 最短路径 | never taken back | route.pop
