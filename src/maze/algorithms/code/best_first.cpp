// $title

#include <algorithm>
#include <climits>
#include <cmath> //: +euclidean
#include <cstdlib> //: +astar
#include <deque>
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

$board

$path

//: +terrain
// What it costs to enter each cell.
const int COST[ROWS][COLS] = {
    $costs
};
//: +scaled
// Whole numbers in the ratio 1 : sqrt(2), so that equal paths tie exactly.
const long long STRAIGHT = $straight, DIAGONAL = $diagonal;
//: end
long long g[ROWS][COLS]; // the least cost found so far
bool closed[ROWS][COLS];
int entries = 0; // how many have been put in the heap //: +aged

using Entry = tuple<long long, long long, int, int>; // priority, tie, row, column
priority_queue<Entry, vector<Entry>, greater<Entry>> heap;

//: +astar
long long estimate(int row, int col) {
    long long least = LLONG_MAX;
    for (const auto &goal : GOALS) {
        long long rows = abs(row - goal[0]), cols = abs(col - goal[1]);
        least = min<long long>(least, $distance); //: -euclidean
        least = min<long long>(least, STRAIGHT * sqrt(rows * rows + cols * cols)); //: +euclidean
    }
    return least; //: -weighted
    return least * $weight / 100; //: +weighted
}

//: end
void put(int row, int col, long long cost) {
    entries++; //: +aged
    g[row][col] = cost;
    long long h = estimate(row, col); //: +astar
    long long tie = $tie; // $ties
    heap.emplace($priority, tie, row, col);
}

deque<Cell> search() {
    for (auto &row : g) fill(row, row + COLS, LLONG_MAX); //: Start
    put(START_ROW, START_COL, 0); //: Start
    while (!heap.empty()) { //: Loop
        int row = get<2>(heap.top()), col = get<3>(heap.top()); //: Take
        heap.pop(); //: Take
        if (closed[row][col]) continue; // it was put in again at a lower cost
        closed[row][col] = true;
        cout << "expand (" << row << ", " << col << ")\n";
        if (is_goal(row, col)) return path_to({row, col}); //: Goal
        for (const auto &direction : DIRECTIONS) { //: Each
            int r = row + direction[0], c = col + direction[1];
            if (!can_move(row, col, direction) || closed[r][c]) continue;
            long long length = r != row && c != col ? DIAGONAL : STRAIGHT; //: +diagonal
            long long cost = g[row][col] + $move;
            if (cost < g[r][c]) { //: Each
                came_from[r][c] = {row, col};
                put(r, c, cost); //: Put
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
