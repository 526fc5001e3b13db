#include <stdio.h>
#define M 12
typedef struct { int x, y; } Pos;
Pos data[M];
int front = 0, rear = 0;
int maze[6][7] = {{1,1,1,1,1,1,1},{1,0,0,0,1,0,1},{1,0,1,0,0,0,1},{1,0,0,0,1,0,1},{1,0,1,0,0,0,1},{1,1,1,1,1,1,1}};
int step[6][7];
void en(Pos p) { rear = (rear + 1) % M; data[rear] = p; }
Pos de(void) { front = (front + 1) % M; return data[front]; }
int main() {
    int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
    Pos s = {1, 1};
    step[1][1] = 1;
    en(s);
    while (front != rear) {
        Pos p = de();
        for (int k = 0; k < 4; k++) {
            Pos t = {p.x + d[k][0], p.y + d[k][1]};
            if (maze[t.x][t.y] == 0 && step[t.x][t.y] == 0) {
                step[t.x][t.y] = step[p.x][p.y] + 1;
                en(t);
            }
        }
    }
    printf("%d\n", step[4][5] - 1);
}
// is: maze bfs
