// Loads a gobang board from its sparse array.

#include <stdio.h>
#include <string.h>

// The lines of the saved file: the size and the count, then each stone.
const char *LINES[] = {
    $file
};
enum { LINE_COUNT = sizeof LINES / sizeof LINES[0], MAX_SIZE = $size };

int sparse[LINE_COUNT][3];
int board[MAX_SIZE][MAX_SIZE];

int main(void) {
    for (int i = 0; i < LINE_COUNT; i++) { //: EachLine
        sscanf(LINES[i], "%d %d %d", &sparse[i][0], &sparse[i][1], &sparse[i][2]); //: Read
    }

    int rows = sparse[0][0], cols = sparse[0][1]; //: Create
    memset(board, 0, sizeof board); //: Create
    for (int i = 1; i < LINE_COUNT; i++) { //: EachRow
        board[sparse[i][0]][sparse[i][1]] = sparse[i][2]; //: Place
    }

    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) printf("%d ", board[row][col]);
        printf("\n");
    }
    return 0;
}
