import heapq

land = [[1, 1, 9, 1, 1],
        [1, 5, 9, 1, 2],
        [1, 5, 1, 1, 9],
        [2, 1, 1, 5, 1]]
dist = [[float("inf")] * 5 for _ in range(4)]
dist[0][0] = 0
pq = [(0, 0, 0)]
while pq:
    d, r, c = heapq.heappop(pq)
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < 4 and 0 <= nc < 5 and d + land[nr][nc] < dist[nr][nc]:
            dist[nr][nc] = d + land[nr][nc]
            heapq.heappush(pq, (dist[nr][nc], nr, nc))
print("shortest cost", dist[3][4])
# is: maze dijkstra
