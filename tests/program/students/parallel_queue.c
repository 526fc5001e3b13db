#include <stdio.h>
int n, m, a[20][20], book[20][20];
int qx[400], qy[400], qs[400];
int main() {
    int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int i, j, k, head = 0, tail = 0;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            scanf("%d", &a[i][j]);
    qx[tail] = 1;
    qy[tail] = 1;
    tail++;
    book[1][1] = 1;
    while (head < tail) {
        int x = qx[head], y = qy[head], s = qs[head];
        head++;
        if (x == n && y == m) {
            printf("最短步数 %d\n", s);
            return 0;
        }
        for (k = 0; k < 4; k++) {
            int tx = x + next[k][0], ty = y + next[k][1];
            if (tx < 1 || tx > n || ty < 1 || ty > m)
                continue;
            if (a[tx][ty] == 0 && book[tx][ty] == 0) {
                book[tx][ty] = 1;
                qx[tail] = tx;
                qy[tail] = ty;
                qs[tail] = s + 1;
                tail++;
            }
        }
    }
    printf("没有路\n");
    return 0;
}
// is: maze bfs
// stdin: 5 6\n0 0 1 0 0 0\n0 0 1 0 1 0\n0 0 0 0 1 0\n1 0 1 1 1 0\n0 0 0 1 0 0\n
// bug: book[tx][ty] = 1; => book[x][y] = 1; | marked too late
// bug: a[tx][ty] == 0 && book => book | through the wall
// bug: head++; => ; | never ends | while (head
