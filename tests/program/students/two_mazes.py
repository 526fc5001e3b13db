from collections import deque


def shortest(maze):
    h, w = len(maze), len(maze[0])
    visited = [[False] * w for _ in range(h)]
    visited[0][0] = True
    q = deque([(0, 0, 0)])
    while q:
        r, c, d = q.popleft()
        if (r, c) == (h - 1, w - 1):
            return d
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < h and 0 <= nc < w and not maze[nr][nc] and not visited[nr][nc]:
                visited[nr][nc] = True
                q.append((nr, nc, d + 1))
    return "no path"


for test in ([[0, 0, 0, 0], [1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 0]],
             [[0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 1, 1], [0, 0, 1, 0]]):
    print(shortest(test))
# is: maze bfs
