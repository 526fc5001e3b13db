// $title

#include <algorithm>
#include <climits>
#include <cstdlib> //: +ranked
#include <iostream>
#include <map> //: +evaluated
#include <string>
#include <vector>
using namespace std;

$game

int search(int depth, bool maximising) { //: Search -pruning
int search(int depth, bool maximising, int alpha, int beta) { //: Search +pruning
    if (depth == 0 || is_over()) return score(); //: Score
    int best = maximising ? INT_MIN : INT_MAX;
    for (int move : moves()) { //: EachMove
        play(move); //: Try
        int value = search(depth - 1, !maximising); //: Try -pruning
        int value = search(depth - 1, !maximising, alpha, beta); //: Try +pruning
        undo();
        cout << string(2 * played.size(), ' ') << name(move) << " " << value << "\n";
        if (maximising) {
            best = max(best, value); //: Max
            alpha = max(alpha, value); //: Max +pruning
        } else {
            best = min(best, value); //: Min
            beta = min(beta, value); //: Min +pruning
        }
        if (alpha >= beta) break; //: Cut +pruning
    }
    return best; //: Return
}

int main() {
    int value = search($depth, $maximising); //: -pruning
    int value = search($depth, $maximising, INT_MIN, INT_MAX); //: +pruning
    cout << "Value: " << value << "\n";
}
