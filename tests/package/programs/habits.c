#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
typedef struct { int x, y; } Pos;
typedef struct { Pos *base, *top; } SqStack;
typedef struct Node { int value; struct Node *next; } Node;
int maze[2][3] = {{1, 0, 1}, {0, 0, 1}};
void push(SqStack &s, Pos p) { *s.top++ = p; }
void mark(int m[][3], int r, int c) {
    m[r][c] = 2;
}
void main() {
    char name[4], a, b;
    gets(name);
    scanf_s("%c %c", &a, 1, &b, 1);
    SqStack s;
    s.top = s.base = (Pos *)malloc(2 * sizeof(Pos));
    Pos p = {1, 2};
    push(s, p);
    Node *head = NULL;
    for (int i = 0; i < 2; i++) {
        Node *node = (Node *)malloc(sizeof(Node));
        node->value = i;
        node->next = head;
        head = node;
    }
    mark(maze, 1, 1);
    printf("%s %c%c\n", name, a, b);
    getch();
    system("pause");
    head->next->next->value = 9;
}
