// The Towers of Hanoi, by recursion.

#include <assert.h>
#include <stdio.h>

enum { DISCS = $discs };

typedef struct {
    int discs[DISCS];
    int count;
} Stack;

Stack pegs[3]; // A, B and C. Disc 1 is the smallest.

void push(char peg, int disc) {
    Stack *stack = &pegs[peg - 'A'];
    assert(stack->count == 0 || stack->discs[stack->count - 1] > disc);
    stack->discs[stack->count++] = disc;
}

int pop(char peg) {
    Stack *stack = &pegs[peg - 'A'];
    return stack->discs[--stack->count];
}

void hanoi(int n, char from, char to, char spare) { //: Heading
    if (n > 1) hanoi(n - 1, from, spare, to); //: Clear
    push(to, pop(from)); //: Move
    printf("Move disc %d from %c to %c\n", n, from, to);
    if (n > 1) hanoi(n - 1, spare, to, from); //: Cover
} //: Return

int main(void) {
    for (int disc = DISCS; disc > 0; disc--) push('$from', disc);
    hanoi(DISCS, '$from', '$to', '$spare');
    return 0;
}
