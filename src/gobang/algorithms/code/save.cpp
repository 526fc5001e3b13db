// Saves a gobang board as a sparse array. To keep it, send the output to a file.

#include <iostream>
#include <vector>
using namespace std;

const int SIZE = $size;
// 0 is empty, 1 black and 2 white.
int board[SIZE][SIZE] = {
    $stones
};

struct Triple {
    int row, col, value;
};

int main() {
    int count = 0;
    for (int row = 0; row < SIZE; row++) { //: Scan
        for (int col = 0; col < SIZE; col++) { //: Scan
            if (board[row][col] != 0) count++; //: Count
        }
    }

    vector<Triple> sparse;
    sparse.push_back({SIZE, SIZE, count}); //: Header
    for (int row = 0; row < SIZE; row++) { //: Rescan
        for (int col = 0; col < SIZE; col++) { //: Rescan
            if (board[row][col] != 0) sparse.push_back({row, col, board[row][col]}); //: Append
        }
    }

    for (Triple triple : sparse) { //: EachRow
        cout << triple.row << "\t" << triple.col << "\t" << triple.value << "\n"; //: Write
    }
}
