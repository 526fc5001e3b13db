from collections import deque

plan = ["S....#..",
        ".###.#..",
        "........",
        ".#.###.#",
        "...#...E"]


def solve(take):
    frontier = deque([[(0, 0)]])
    seen = {(0, 0)}
    while frontier:
        path = take(frontier)
        r, c = path[-1]
        if plan[r][c] == "E":
            return path
        for cell in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
            if 0 <= cell[0] < 5 and 0 <= cell[1] < 8 and plan[cell[0]][cell[1]] != "#" and cell not in seen:
                seen.add(cell)
                frontier.append(path + [cell])


print("some path:", solve(deque.pop))
print("shortest path:", solve(deque.popleft))
# is: maze dfs
