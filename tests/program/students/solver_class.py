from dataclasses import dataclass
from queue import Queue


@dataclass(frozen=True)
class Cell:
    row: int
    col: int


class Solver:
    def __init__(self, text):
        self.grid = text.split()
        self.parent = {}

    def open(self, cell):
        inside = 0 <= cell.row < len(self.grid) and 0 <= cell.col < len(self.grid[0])
        return inside and self.grid[cell.row][cell.col] != "X"

    def solve(self, start, goal):
        waiting = Queue()
        waiting.put(start)
        self.parent[start] = None
        while not waiting.empty():
            cell = waiting.get()
            if cell == goal:
                break
            for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                near = Cell(cell.row + dr, cell.col + dc)
                if self.open(near) and near not in self.parent:
                    self.parent[near] = cell
                    waiting.put(near)
        path = []
        while goal:
            path.insert(0, (goal.row, goal.col))
            goal = self.parent[goal]
        return path


print(Solver("...X.. .X.... ...XX. X..... ..X.X.").solve(Cell(0, 0), Cell(4, 5)))
# is: maze bfs
