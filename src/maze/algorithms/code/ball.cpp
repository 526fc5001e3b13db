// A ball rolls through a maze. Its path is a doubly linked list.

#include <iostream>
#include <list>
using namespace std;

$board

struct Cell {
    int row, col;
};

bool marked[ROWS][COLS];
list<Cell> path;

void enter(int row, int col) {
    marked[row][col] = true;
    path.push_back({row, col});
    cout << "push (" << row << ", " << col << ")\n";
}

bool roll() {
    enter(START_ROW, START_COL); //: Start
    while (!path.empty()) { //: Loop
        Cell last = path.back();
        if (is_goal(last.row, last.col)) return true; //: Goal
        bool rolled = false;
        for (const auto &direction : DIRECTIONS) { //: Each
            int r = last.row + direction[0], c = last.col + direction[1];
            if (can_move(last.row, last.col, direction) && !marked[r][c]) { //: Test
                enter(r, c); //: Link
                rolled = true;
                break;
            }
        }
        if (!rolled) {
            cout << "pop (" << last.row << ", " << last.col << ")\n";
            path.pop_back(); //: Unlink
        }
    }
    return false;
}

int main() {
    if (roll()) cout << "Path length: " << path.size() - 1 << "\n";
    else cout << "No path\n";
}
