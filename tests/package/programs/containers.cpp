#include <bits/stdc++.h>
using namespace std;
struct Cell { int r, c; };
class Walker {
public:
    vector<Cell> trail;
    Walker(int r) { trail.push_back({r, 0}); }
    void step(Cell to) { trail.push_back(to); }
};
int sum(const vector<int> &numbers, vector<int> more) {
    int total = more[0];
    for (int n : numbers) total += n;
    return total;
}
vector<Cell> made() {
    vector<Cell> cells;
    cells.push_back({7, 8});
    return cells;
}
void main() {
    vector<string> rows = {"#.#", "a row too long to be a short string"};
    vector<vector<bool>> seen(2, vector<bool>(2));
    seen[1][0] = true;
    queue<pair<int, int>> waiting;
    for (int i = 0; i < 3; i++)
        waiting.push({i, -i});
    waiting.pop();
    priority_queue<tuple<int, char>> heap;
    heap.push({1, 'x'});
    heap.push({5, 'y'});
    set<char> letters = {'b', 'a'};
    map<pair<int, int>, double> cost;
    cost[{1, 2}] = 0.5;
    unordered_map<string, int> ages = {{"ann", 3}};
    list<long long> big = {1LL << 40};
    array<int, 2> two = {4, 5};
    Walker walker(3);
    walker.step({4, 4});
    vector<Cell> given = made();
    int total = sum({1, 2}, {10});
    try { cout << total << endl; } catch (exception &e) { cout << e.what(); }
    system("pause");
    cout << rows[2];
}
