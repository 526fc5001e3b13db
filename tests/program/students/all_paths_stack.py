mg = [[1, 1, 1, 1, 1, 1],
      [1, 0, 0, 0, 1, 1],
      [1, 0, 1, 0, 0, 1],
      [1, 0, 0, 0, 1, 1],
      [1, 1, 0, 0, 0, 1],
      [1, 1, 1, 1, 1, 1]]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
zhan = [[1, 1, -1]]
mg[1][1] = -1
count = 0
while zhan:
    x, y, d = zhan[-1]
    if x == 4 and y == 4:
        count += 1
        print("路径", count, [(a, b) for a, b, _ in zhan])
        mg[x][y] = 0
        zhan.pop()
        continue
    d += 1
    while d < 4 and mg[x + dx[d]][y + dy[d]] != 0:
        d += 1
    if d < 4:
        zhan[-1][2] = d
        zhan.append([x + dx[d], y + dy[d], -1])
        mg[x + dx[d]][y + dy[d]] = -1
    else:
        mg[x][y] = 0  # 恢复
        zhan.pop()
print("共", count, "条路径")
# is: maze dfs
# bug: mg[x][y] = 0  # 恢复\n        zhan.pop() => zhan.pop() | never taken back
# bug:         mg[x][y] = 0\n =>  | never taken back
