// The Sokoban worker's shortest walk, by labels that spread from the destination.

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

$board

typedef struct {
    int row, col;
} Cell;

Cell queue[ROWS * COLS];
int front, rear;
char route[ROWS * COLS];

// Labels squares from the destination on, and tells whether the worker was reached.
bool spread(void) {
    label[TO_ROW][TO_COL] = 1; //: Seed
    queue[rear++] = (Cell){TO_ROW, TO_COL}; //: Seed
    while (label[WORKER_ROW][WORKER_COL] == 0) { //: Dequeue
        if (front == rear) return false;
        Cell cell = queue[front++]; //: Dequeue
        for (int way = 0; way < 4; way++) { //: Test
            int r = cell.row + DIRECTIONS[way][0], c = cell.col + DIRECTIONS[way][1];
            if (is_free(r, c) && label[r][c] == 0) { //: Test
                label[r][c] = label[cell.row][cell.col] + 1; //: Label
                queue[rear++] = (Cell){r, c}; //: Label
            }
        }
    }
    return true;
}

void descend(int row, int col) {
    int length = 0;
    while (label[row][col] != 1) { //: Descend
        for (int way = 0; way < 4; way++) {
            int r = row + DIRECTIONS[way][0], c = col + DIRECTIONS[way][1];
            if (is_free(r, c) && label[r][c] == label[row][col] - 1) {
                row = r; //: Move
                col = c; //: Move
                route[length++] = LETTERS[way]; //: Move
                break;
            }
        }
    }
}

int main(void) {
    // The route stays empty if there is no way.
    if (is_free(TO_ROW, TO_COL) && spread()) descend(WORKER_ROW, WORKER_COL);
    printf("Route: %s\n", route);
    memset(label, 0, sizeof label); //: Wipe
    return 0;
}
