maze = [list(row) for row in ["#########", "#S..#...#", "#.#...#.#", "#...#...#", "###.#.#.#", "#.....#E#", "#########"]]


def bfs():
    frontier = [(1, 1)]
    seen = {(1, 1)}
    steps = 0
    while frontier:
        following = []
        for r, c in frontier:
            if maze[r][c] == "E":
                return steps
            for nr, nc in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
                if maze[nr][nc] != "#" and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    following.append((nr, nc))
        frontier = following
        steps += 1


print("Shortest:", bfs())
# is: maze bfs
