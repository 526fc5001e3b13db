// Depth-first search of a maze, with a stack of (row, column, direction).

#include <iostream>
#include <stack>
using namespace std;

$board

struct Entry {
    int row, col, way;
};

bool marked[ROWS][COLS];
stack<Entry> path;

void enter(int row, int col) {
    marked[row][col] = true;
    path.push({row, col, 0});
    cout << "push (" << row << ", " << col << ")\n";
}

bool search() {
    enter(START_ROW, START_COL); //: Start
    while (!path.empty()) { //: Loop
        Entry top = path.top();
        if (is_goal(top.row, top.col)) return true; //: Goal
        const int *direction = DIRECTIONS[top.way]; //: Look
        int r = top.row + direction[0], c = top.col + direction[1]; //: Look
        if (can_move(top.row, top.col, direction) && !marked[r][c]) { //: Test
            enter(r, c); //: Push
        } else {
            path.pop(); //: Pop
            while (top.way == WAYS - 1) { //: Drop
                cout << "pop (" << top.row << ", " << top.col << ")\n";
                if (path.empty()) return false;
                top = path.top();
                path.pop(); //: Drop
            }
            top.way++; //: Turn
            path.push(top); //: Turn
        }
    }
    return false;
}

int main() {
    if (search()) cout << "Path length: " << path.size() - 1 << "\n";
    else cout << "No path\n";
}
