maze = [[0, 0, 0, 0, 0],
        [0, 1, 1, 1, 0],
        [0, 0, 0, 0, 0],
        [0, 1, 0, 1, 1],
        [0, 1, 0, 0, 0]]
best = [[99] * 5 for _ in range(5)]


def relax(r, c, steps):
    if not (0 <= r < 5 and 0 <= c < 5) or maze[r][c] or steps >= best[r][c]:
        return
    best[r][c] = steps
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        relax(r + dr, c + dc, steps + 1)


relax(0, 0, 0)
print("shortest:", best[4][4])
# is: maze backtrack
