// A ball rolls through a maze. Its path is a doubly linked list.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

$board

typedef struct Node {
    int row, col;
    struct Node *previous, *next;
} Node;

bool marked[ROWS][COLS];
Node *first, *last;

void append(int row, int col) {
    marked[row][col] = true;
    Node *node = malloc(sizeof(Node));
    if (node == NULL) exit(EXIT_FAILURE);
    *node = (Node){row, col, last, NULL};
    if (last == NULL) first = node;
    else last->next = node;
    last = node;
    printf("push (%d, %d)\n", row, col);
}

void remove_last(void) {
    Node *node = last;
    last = node->previous;
    if (last == NULL) first = NULL;
    else last->next = NULL;
    printf("pop (%d, %d)\n", node->row, node->col);
    free(node);
}

bool roll(void) {
    append(START_ROW, START_COL); //: Start
    while (last != NULL) { //: Loop
        if (is_goal(last->row, last->col)) return true; //: Goal
        bool rolled = false;
        for (int way = 0; way < WAYS && !rolled; way++) { //: Each
            int r = last->row + DIRECTIONS[way][0], c = last->col + DIRECTIONS[way][1];
            if (can_move(last->row, last->col, DIRECTIONS[way]) && !marked[r][c]) { //: Test
                append(r, c); //: Link
                rolled = true;
            }
        }
        if (!rolled) remove_last(); //: Unlink
    }
    return false;
}

int main(void) {
    if (!roll()) {
        printf("No path\n");
        return 0;
    }
    int moves = 0;
    for (Node *node = first; node != last; node = node->next) moves++;
    printf("Path length: %d\n", moves);
    return 0;
}
