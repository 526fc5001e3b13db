// The Towers of Hanoi, by recursion.

#include <cassert>
#include <iostream>
#include <stack>
using namespace std;

$pegs

void hanoi(int n, char from, char to, char spare) { //: Heading
    if (n > 1) hanoi(n - 1, from, spare, to); //: Clear
    move_disc(from, to); //: Move
    if (n > 1) hanoi(n - 1, spare, to, from); //: Cover
} //: Return

int main() {
    set_up();
    hanoi(DISCS, '$from', '$to', '$spare');
}
