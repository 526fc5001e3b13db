level = [[1, 1, 1, 1, 1, 1],
         [1, 5, 0, 4, 3, 1],
         [1, 0, 4, 3, 0, 1],
         [1, 1, 1, 1, 1, 1]]
r, c = 1, 1
for key in "ddasd":
    dr, dc = {"w": (-1, 0), "s": (1, 0), "a": (0, -1), "d": (0, 1)}[key]
    ahead = level[r + dr][c + dc]
    if ahead in (4, 7):
        if level[r + 2 * dr][c + 2 * dc] not in (0, 3):
            continue
        level[r + 2 * dr][c + 2 * dc] += 4
        level[r + dr][c + dc] -= 4
    elif ahead == 1:
        continue
    level[r + dr][c + dc] += 5
    level[r][c] -= 5
    r, c = r + dr, c + dc
# is: sokoban -
