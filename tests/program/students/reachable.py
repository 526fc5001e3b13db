room = ["..#...",
        "..#.#.",
        "......",
        ".##.#.",
        "......"]
seen = set()
found = False


def spread(x, y):
    global found
    if (x, y) == (5, 4):
        found = True
        return
    seen.add((x, y))
    for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if 0 <= x + dx < 6 and 0 <= y + dy < 5:
            if room[y + dy][x + dx] == "." and (x + dx, y + dy) not in seen:
                spread(x + dx, y + dy)


spread(0, 0)
print("YES" if found else "NO")
# is: maze backtrack
# fine: if (x, y) == (5, 4): => if False:
