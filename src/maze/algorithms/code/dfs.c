// Depth-first search of a maze, with a stack of (row, column, direction).

#include <stdbool.h>
#include <stdio.h>

$board

typedef struct {
    int row, col, way;
} Entry;

bool marked[ROWS][COLS];
Entry stack[ROWS * COLS];
int top = -1;

void enter(int row, int col) {
    marked[row][col] = true;
    stack[++top] = (Entry){row, col, 0};
    printf("push (%d, %d)\n", row, col);
}

// If it succeeds, the stack holds the path.
bool search(void) {
    enter(START_ROW, START_COL); //: Start
    while (top >= 0) { //: Loop
        int row = stack[top].row, col = stack[top].col;
        if (is_goal(row, col)) return true; //: Goal
        const int *direction = DIRECTIONS[stack[top].way]; //: Look
        int r = row + direction[0], c = col + direction[1]; //: Look
        if (can_move(row, col, direction) && !marked[r][c]) { //: Test
            enter(r, c); //: Push
        } else {
            Entry entry = stack[top--]; //: Pop
            while (entry.way == WAYS - 1) { //: Drop
                printf("pop (%d, %d)\n", entry.row, entry.col);
                if (top < 0) return false;
                entry = stack[top--]; //: Drop
            }
            entry.way++; //: Turn
            stack[++top] = entry; //: Turn
        }
    }
    return false;
}

int main(void) {
    if (search()) printf("Path length: %d\n", top);
    else printf("No path\n");
    return 0;
}
