n, m = 4, 4
g = [[0] * (m + 2) for _ in range(n + 2)]
g[2][2] = 1
g[3][4] = 1
g[4][1] = 1
used = [[0] * (m + 2) for _ in range(n + 2)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
ans = 0


def dfs(x, y):
    global ans
    if x == 4 and y == 3:
        ans += 1
        return
    for k in range(4):
        a = x + dx[k]
        b = y + dy[k]
        if 1 <= a <= n and 1 <= b <= m and g[a][b] == 0 and used[a][b] == 0:
            used[a][b] = 1
            dfs(a, b)
            used[a][b] = 0


used[1][1] = 1
dfs(1, 1)
print(ans, "ways")
# is: maze backtrack
# fine: print(ans, "ways") => print(ans)
# bug:             used[a][b] = 0\n =>             pass\n | never taken back
# bug: used[1][1] = 1\n =>  | entered twice
