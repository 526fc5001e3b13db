from collections import deque
hall = ["#######", "#k.S.D#", "#.###.#", "#...#E#", "#######"]
q = deque([(1, 3, False, 0)])
seen = {(1, 3, False)}
while q:
    r, c, key, n = q.popleft()
    if hall[r][c] == "E":
        print("shortest", n)
        break
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        has = key or hall[a][b] == "k"
        if hall[a][b] != "#" and (has or hall[a][b] != "D") and (a, b, has) not in seen:
            seen.add((a, b, has))
            q.append((a, b, has, n + 1))
# is: maze bfs
