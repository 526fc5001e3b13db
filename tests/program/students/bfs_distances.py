from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
for r in range(rows):
    for c in range(cols):
        if grid[r][c] == 'S':
            sr, sc = r, c
dist = [[-1] * cols for _ in range(rows)]
dist[sr][sc] = 0
queue = deque()
queue.append((sr, sc))
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
answer = None
while queue:
    r, c = queue.popleft()
    if grid[r][c] == 'E':
        answer = dist[r][c]
        break
    for dr, dc in steps:
        nr, nc = r + dr, c + dc
        if not (0 <= nr < rows and 0 <= nc < cols):
            continue
        if grid[nr][nc] == '#':
            continue
        if dist[nr][nc] == -1:
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))
print("no path" if answer is None else answer)
# is: maze bfs
# stdin: 6 8\n..#.....\n.S#.###.\n..#.#E#.\n.##.#.#.\n........\n.#..##..\n
# fine: [(-1, 0), (0, 1), (1, 0), (0, -1)] => [(0, -1), (1, 0), (-1, 0), (0, 1)]
# fine:         break =>         pass
# bug: queue.popleft() => queue.pop() | used as a stack
# bug: queue.append((nr, nc)) => queue.appendleft((nr, nc)) | used as a stack
# bug: 0 <= nr < rows and 0 <= nc < cols => nr < rows and nc < cols | off the edge
# bug: 0 <= nr < rows and => 0 <= nr <= rows and | off the edge
# bug: grid[nr][nc] == '#' => grid[r][c] == '*' | through the wall
# bug: [(-1, 0), (0, 1), => [(1, 0), (0, 1), | no path, but
# bug: [[-1] * cols for _ in range(rows)] => [[-1] * cols] * rows | same list
# bug: if dist[nr][nc] == -1: => if dist[nr][nc] != 0: | entered twice
