"""$title"""

import heapq
import math

$board


#: +terrain
# What it costs to enter each cell.
COST = [
    $costs
]
#: +scaled
# Whole numbers in the ratio 1 : sqrt(2), so that equal paths tie exactly.
STRAIGHT, DIAGONAL = $straight, $diagonal
#: end
g = [[math.inf] * COLS for _ in range(ROWS)]  # the least cost found so far
closed = [[False] * COLS for _ in range(ROWS)]
heap = []
entries = 0  # how many have been put in the heap  #: +aged
$path


#: +astar
def distance(rows, cols):
    return $distance  #: -euclidean
    return int(STRAIGHT * math.sqrt(rows * rows + cols * cols))  #: +euclidean


#: end
def put(row, col, cost):
    global entries  #: +aged
    entries += 1  #: +aged
    g[row][col] = cost
    h = min(distance(abs(row - r), abs(col - c)) for r, c in GOALS)  #: +astar
    h = h * $weight // 100  #: +weighted
    tie = $tie  # $ties
    heapq.heappush(heap, ($priority, tie, row, col))


def search():
    put(*START, 0)  #: Start
    while heap:  #: Loop
        _, _, row, col = heapq.heappop(heap)  #: Take
        if closed[row][col]:
            continue  # it was put in again at a lower cost
        closed[row][col] = True
        print("expand", (row, col))
        if (row, col) in GOALS:  #: Goal
            return path_to(row, col)
        for dr, dc in DIRECTIONS:  #: Each
            r, c = row + dr, col + dc
            if can_move(row, col, dr, dc) and not closed[r][c]:
                length = DIAGONAL if dr and dc else STRAIGHT  #: +diagonal
                cost = g[row][col] + $move
                if cost < g[r][c]:  #: Each
                    came_from[r][c] = (row, col)
                    put(r, c, cost)  #: Put
    return None


path = search()
print(f"Path length: {len(path) - 1}" if path else "No path")
