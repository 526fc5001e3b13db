import heapq

field = [[0, 0, 0, 0, 0, 0, 0],
         [0, 1, 1, 1, 1, 1, 0],
         [0, 0, 0, 0, 0, 1, 0],
         [0, 1, 1, 1, 0, 1, 0],
         [0, 0, 0, 1, 0, 1, 0],
         [1, 1, 0, 0, 1, 0, 0]]
start, goal = (2, 0), (4, 6)


def h(cell):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


heap = [(h(start), 0, start)]
cost = {start: 0}
while heap:
    f, g, cell = heapq.heappop(heap)
    if cell == goal:
        print("shortest length", g)
        break
    for d in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        r, c = cell[0] + d[0], cell[1] + d[1]
        if 0 <= r < 6 and 0 <= c < 7 and field[r][c] == 0:
            if g + 1 < cost.get((r, c), 999):
                cost[(r, c)] = g + 1
                heapq.heappush(heap, (g + 1 + h((r, c)), g + 1, (r, c)))
# is: maze astar
