grid = ["S...#", ".##.#", ".....", "#.#.#", "...#E"]
grid[4] = "....E"
on_path = [[False] * 5 for _ in range(5)]
best = None


def search(r, c, path):
    global best
    if grid[r][c] == "E":
        if best is None or len(path) < len(best):
            best = list(path)
        return
    on_path[r][c] = True
    for dr, dc in [(1, 0), (0, -1), (-1, 0), (0, 1)]:
        nr, nc = r + dr, c + dc
        if 0 <= nr < 5 and 0 <= nc < 5 and grid[nr][nc] != "#" and not on_path[nr][nc]:
            search(nr, nc, path + [(nr, nc)])
    on_path[r][c] = False


search(0, 0, [(0, 0)])
print("shortest path:", best)
# is: maze backtrack
# bug:     on_path[r][c] = False\n =>  | never taken back
# bug:     on_path[r][c] = True\n =>  | entered twice
