// The Towers of Hanoi, by recursion.

import java.util.*;

public class Main {
    $pegs

    static void hanoi(int n, char from, char to, char spare) { //: Heading
        if (n > 1) hanoi(n - 1, from, spare, to); //: Clear
        move(from, to); //: Move
        if (n > 1) hanoi(n - 1, spare, to, from); //: Cover
    } //: Return

    public static void main(String[] args) {
        setUp();
        hanoi(DISCS, '$from', '$to', '$spare');
    }
}
