grid = [[1, 1, 1, 0, 1],
        [1, 0, 1, 0, 1],
        [1, 1, 1, 0, 1],
        [1, 0, 0, 1, 1],
        [1, 1, 1, 1, 1]]
N = 5
visited = [[False] * N for _ in range(N)]
path = []


def go(r, c):
    if r < 0 or c < 0 or r >= N or c >= N:
        return False
    if grid[r][c] == 0 or visited[r][c]:
        return False
    visited[r][c] = True
    path.append((r, c))
    if r == N - 1 and c == N - 1:
        return True
    if go(r - 1, c) or go(r, c + 1) or go(r + 1, c) or go(r, c - 1):
        return True
    path.pop()
    return False


if go(0, 0):
    print("Found a path of", len(path), "cells:", path)
# is: maze backtrack
# fine:     path.pop() =>     path.pop(); visited[r][c] = False
# bug: r < 0 or c < 0 or r >= N => r >= N | off the edge
# bug:  or visited[r][c]: => : | entered twice
# bug: visited[r][c] = True => pass | entered twice
# bug:     path.pop()\n =>  | stays in path
