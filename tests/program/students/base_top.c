#include <stdio.h>
#include <stdlib.h>
typedef struct { int x, y; } PosType;
typedef struct { int ord; PosType seat; int di; } SElemType;
typedef struct { SElemType *base, *top; int size; } SqStack;
int m[6][7] = {{0,0,0,0,0,0,0},{0,1,1,1,0,1,0},{0,1,0,1,0,1,0},{0,1,0,0,1,1,0},{0,1,1,1,1,1,0},{0,0,0,0,0,0,0}};
void Push(SqStack *S, SElemType e) { *S->top++ = e; }
void Pop(SqStack *S, SElemType *e) { *e = *--S->top; }
PosType Next(PosType p, int d) {
    if (d == 0) p.y++; else if (d == 1) p.x++; else if (d == 2) p.y--; else p.x--;
    return p;
}
int main() {
    SqStack S;
    SElemType e;
    PosType cur = {1, 1};
    int ord = 1;
    S.base = S.top = (SElemType *)malloc(50 * sizeof(SElemType));
    do {
        if (m[cur.x][cur.y] == 1) {
            m[cur.x][cur.y] = 2;
            e.ord = ord++; e.seat = cur; e.di = 0;
            Push(&S, e);
            if (cur.x == 4 && cur.y == 5) { printf("找到出口\n"); return 0; }
            cur = Next(cur, 0);
        } else if (S.top != S.base) {
            Pop(&S, &e);
            while (e.di == 3 && S.top != S.base) {
                m[e.seat.x][e.seat.y] = 3;
                Pop(&S, &e);
            }
            if (e.di < 3) {
                e.di++;
                Push(&S, e);
                cur = Next(e.seat, e.di);
            }
        }
    } while (S.top != S.base);
    printf("没有通路\n");
}
// is: maze dfs
