// Recursive backtracking through a maze.

#include <iostream>
using namespace std;

$board

bool marked[ROWS][COLS];

//: -counting
// Returns the length of the path found from this cell to a goal, or -1.
int visit(int row, int col) { //: Call
    marked[row][col] = true; //: Mark
    cout << "push (" << row << ", " << col << ")\n";
    if (is_goal(row, col)) return 0; //: Goal
    for (const auto &direction : DIRECTIONS) { //: Each
        int r = row + direction[0], c = col + direction[1];
        if (can_move(row, col, direction) && !marked[r][c]) { //: Test
            int rest = visit(r, c); //: Recurse
            if (rest >= 0) return rest + 1;
        }
    }
    cout << "pop (" << row << ", " << col << ")\n"; // a dead end stays marked //: Unmark
    return -1; //: Return
}

int main() {
    int moves = visit(START_ROW, START_COL);
    if (moves >= 0) cout << "Path length: " << moves << "\n";
    else cout << "No path\n";
}
//: +counting
// Counts the paths from this cell to a goal.
long long visit(int row, int col) { //: Call
    marked[row][col] = true; //: Mark
    cout << "push (" << row << ", " << col << ")\n";
    long long paths = 0;
    if (is_goal(row, col)) { //: Goal
        paths = 1;
    } else {
        for (const auto &direction : DIRECTIONS) { //: Each
            int r = row + direction[0], c = col + direction[1];
            if (can_move(row, col, direction) && !marked[r][c]) { //: Test
                paths += visit(r, c); //: Recurse
            }
        }
    }
    marked[row][col] = false; //: Unmark
    cout << "pop (" << row << ", " << col << ")\n";
    return paths; //: Return
}

int main() {
    long long paths = visit(START_ROW, START_COL);
    cout << "Total paths: " << paths << "\n";
}
