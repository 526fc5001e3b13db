#include <stdio.h>
int peg[3][10], top[3];

void move(int from, int to) {
    int d = peg[from][--top[from]];
    peg[to][top[to]++] = d;
}

void hanoi(int n, int from, int via, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, via);
    move(from, to);
    hanoi(n - 1, via, from, to);
}

int main() {
    for (int d = 4; d >= 1; d--)
        peg[0][top[0]++] = d;
    hanoi(4, 0, 1, 2);
    printf("%d on the last peg\n", top[2]);
}
// is: hanoi recursive
// bug: move(from, to); => move(from, via); | should go from
