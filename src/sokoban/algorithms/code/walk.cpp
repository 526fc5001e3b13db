// The Sokoban worker's shortest walk, by labels that spread from the destination.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

$board

struct Cell {
    int row, col;
};

// Labels squares from the destination on, and tells whether the worker was reached.
bool spread() {
    queue<Cell> waiting;
    label[TO_ROW][TO_COL] = 1; //: Seed
    waiting.push({TO_ROW, TO_COL}); //: Seed
    while (label[WORKER_ROW][WORKER_COL] == 0) { //: Dequeue
        if (waiting.empty()) return false;
        Cell cell = waiting.front(); //: Dequeue
        waiting.pop(); //: Dequeue
        for (const auto &direction : DIRECTIONS) { //: Test
            int r = cell.row + direction[0], c = cell.col + direction[1];
            if (is_free(r, c) && label[r][c] == 0) { //: Test
                label[r][c] = label[cell.row][cell.col] + 1; //: Label
                waiting.push({r, c}); //: Label
            }
        }
    }
    return true;
}

string descend(int row, int col) {
    string route;
    while (label[row][col] != 1) { //: Descend
        for (int way = 0; way < 4; way++) {
            int r = row + DIRECTIONS[way][0], c = col + DIRECTIONS[way][1];
            if (is_free(r, c) && label[r][c] == label[row][col] - 1) {
                row = r; //: Move
                col = c; //: Move
                route += LETTERS[way]; //: Move
                break;
            }
        }
    }
    return route;
}

int main() {
    // The route is empty if there is no way.
    bool reached = is_free(TO_ROW, TO_COL) && spread();
    cout << "Route: " << (reached ? descend(WORKER_ROW, WORKER_COL) : "") << "\n";
    for (auto &row : label) fill(row, row + COLS, 0); //: Wipe
}
