maze = ["#######",
        "#...#.#",
        "#.#.#.#",
        "#.#...#",
        "#.###.#",
        "#######"]
D = [(0, 1), (1, 0), (0, -1), (-1, 0)]
r, c, d = 1, 1, 0
while (r, c) != (4, 5):
    for turn in (1, 0, 3, 2):
        k = (d + turn) % 4
        if maze[r + D[k][0]][c + D[k][1]] != "#":
            d = k
            r, c = r + D[k][0], c + D[k][1]
            break
print("out")
# is: maze wall-follower
