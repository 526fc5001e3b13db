from collections import deque
m = [[0, 1, 0, 0, 0, 1], [1, 0, 0, 1, 1, 0], [0, 1, 1, 0, 0, 1], [0, 0, 1, 1, 0, 0], [1, 0, 0, 0, 1, 0]]
q = deque([(0, 0, 1)])
m[0][0] = 1
while q:
    x, y, n = q.popleft()
    if (x, y) == (4, 5):
        print("shortest", n)
    for i in (x - 1, x, x + 1):
        for j in (y - 1, y, y + 1):
            if 0 <= i < 5 and 0 <= j < 6 and m[i][j] == 0:
                m[i][j] = 1
                q.append((i, j, n + 1))
# is: maze bfs
