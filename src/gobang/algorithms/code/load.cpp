// Loads a gobang board from its sparse array.

#include <iostream>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// The lines of the saved file: the size and the count, then each stone.
const string LINES[] = {
    $file
};

struct Triple {
    int row, col, value;
};

int main() {
    vector<Triple> sparse;
    for (const string &line : LINES) { //: EachLine
        Triple triple;
        istringstream words(line);
        words >> triple.row >> triple.col >> triple.value; //: Read
        sparse.push_back(triple); //: Read
    }

    vector<vector<int>> board(sparse[0].row, vector<int>(sparse[0].col)); //: Create
    for (size_t i = 1; i < sparse.size(); i++) { //: EachRow
        board[sparse[i].row][sparse[i].col] = sparse[i].value; //: Place
    }

    for (const auto &row : board) {
        for (int value : row) cout << value << " ";
        cout << "\n";
    }
}
