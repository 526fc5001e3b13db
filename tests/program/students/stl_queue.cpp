#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Point { int x, y, step; };

int main() {
    vector<string> maze = {"S...#...", ".#....#.", "...##...", ".#....#.", "...#...T"};
    int n = maze.size(), m = maze[0].size();
    vector<vector<bool>> vis(n, vector<bool>(m, false));
    int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
    queue<Point> q;
    q.push({0, 0, 0});
    vis[0][0] = true;
    while (!q.empty()) {
        Point p = q.front();
        q.pop();
        if (maze[p.x][p.y] == 'T') {
            cout << "steps: " << p.step << endl;
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = p.x + dx[i], ny = p.y + dy[i];
            if (nx >= 0 && nx < n && ny >= 0 && ny < m && maze[nx][ny] != '#' && !vis[nx][ny]) {
                vis[nx][ny] = true;
                q.push({nx, ny, p.step + 1});
            }
        }
    }
    cout << -1 << endl;
}
// is: maze bfs
