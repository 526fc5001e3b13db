// Saves a gobang board as a sparse array. To keep it, send the output to a file.

#include <stdio.h>

enum { SIZE = $size };
// 0 is empty, 1 black and 2 white.
int board[SIZE][SIZE] = {
    $stones
};

typedef struct {
    int row, col, value;
} Triple;

Triple sparse[SIZE * SIZE + 1];

int main(void) {
    int count = 0;
    for (int row = 0; row < SIZE; row++) { //: Scan
        for (int col = 0; col < SIZE; col++) { //: Scan
            if (board[row][col] != 0) count++; //: Count
        }
    }

    sparse[0] = (Triple){SIZE, SIZE, count}; //: Header
    int next = 1;
    for (int row = 0; row < SIZE; row++) { //: Rescan
        for (int col = 0; col < SIZE; col++) { //: Rescan
            if (board[row][col] != 0) {
                sparse[next++] = (Triple){row, col, board[row][col]}; //: Append
            }
        }
    }

    for (int i = 0; i <= count; i++) { //: EachRow
        printf("%d\t%d\t%d\n", sparse[i].row, sparse[i].col, sparse[i].value); //: Write
    }
    return 0;
}
