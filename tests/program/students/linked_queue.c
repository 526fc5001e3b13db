#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int r, c, d; struct Node *next; } Node;
typedef struct { Node *front, *rear; } Queue;
char maze[5][8] = {"S..#...", ".#...#.", "...#...", ".#.#.#.", "...#..E"};

void enqueue(Queue *q, int r, int c, int d) {
    Node *p = (Node *)malloc(sizeof(Node));
    p->r = r;
    p->c = c;
    p->d = d;
    p->next = NULL;
    if (q->front == NULL) q->front = p;
    else q->rear->next = p;
    q->rear = p;
}

Node dequeue(Queue *q) {
    Node *p = q->front;
    Node copy = *p;
    q->front = p->next;
    free(p);
    return copy;
}

int main(void) {
    int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    int seen[5][7] = {0};
    Queue q = {NULL, NULL};
    enqueue(&q, 0, 0, 0);
    seen[0][0] = 1;
    while (q.front != NULL) {
        Node cur = dequeue(&q);
        if (maze[cur.r][cur.c] == 'E') {
            printf("%d\n", cur.d);
            break;
        }
        for (int k = 0; k < 4; k++) {
            int r = cur.r + dr[k], c = cur.c + dc[k];
            if (r < 0 || r >= 5 || c < 0 || c >= 7) continue;
            if (maze[r][c] == '#' || seen[r][c]) continue;
            seen[r][c] = 1;
            enqueue(&q, r, c, cur.d + 1);
        }
    }
    return 0;
}
// is: maze bfs
// bug: seen[r][c] = 1; => ; | entered twice | enqueue(&q, r, c
// bug: r >= 5 || => r > 5 || | off the edge
