// Breadth-first search of a maze: the path with the fewest moves.

#include <deque>
#include <iostream>
#include <queue>
using namespace std;

$board

$path

bool marked[ROWS][COLS];

deque<Cell> search() {
    queue<Cell> waiting;
    marked[START_ROW][START_COL] = true; //: Start
    waiting.push({START_ROW, START_COL}); //: Start
    while (!waiting.empty()) { //: Loop
        Cell cell = waiting.front(); //: Dequeue
        waiting.pop(); //: Dequeue
        cout << "dequeue (" << cell.row << ", " << cell.col << ")\n";
        if (is_goal(cell.row, cell.col)) return path_to(cell); //: Goal
        for (const auto &direction : DIRECTIONS) { //: Each
            int r = cell.row + direction[0], c = cell.col + direction[1];
            if (can_move(cell.row, cell.col, direction) && !marked[r][c]) { //: Each
                marked[r][c] = true; //: Enqueue
                came_from[r][c] = cell; //: Enqueue
                waiting.push({r, c}); //: Enqueue
            }
        }
    }
    return {};
}

int main() {
    deque<Cell> path = search();
    if (path.empty()) cout << "No path\n";
    else cout << "Path length: " << path.size() - 1 << "\n";
}
