import heapq, sys
from collections import deque, namedtuple
from dataclasses import dataclass

Point = namedtuple("Point", "r c")

@dataclass
class Node:
    cell: Point
    parent: "Node" = None

def fails():
    raise ValueError

def count():
    total = 0
    def add(n):
        nonlocal total
        total += n
    add(2)
    return total

n = int(input("n? "))
grid = [[0] * n
        for _ in range(n)]
queue, seen, cost = deque([1, 2]), {(0, 0)}, {"a": float("inf")}
queue.popleft()
seen.add((1, 1))
del cost["a"]
cost[(0, 1)] = Node(Point(0, 1))
try:
    fails()
except ValueError:
    grid[1][0] = count()
print("好", grid)
grid[n][0] = 1
