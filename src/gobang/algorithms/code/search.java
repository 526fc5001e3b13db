// $title

import java.util.*;

public class Main {
    $game

    static final int INFINITE = Integer.MAX_VALUE;

    static int search(int depth, boolean maximising) { //: Search -pruning
    static int search(int depth, boolean maximising, int alpha, int beta) { //: Search +pruning
        if (depth == 0 || isOver()) return score(); //: Score
        int best = maximising ? -INFINITE : INFINITE;
        for (int move : moves()) { //: EachMove
            play(move); //: Try
            int value = search(depth - 1, !maximising); //: Try -pruning
            int value = search(depth - 1, !maximising, alpha, beta); //: Try +pruning
            undo();
            String indent = String.join("", Collections.nCopies(played.size(), "  "));
            System.out.println(indent + name(move) + " " + value);
            if (maximising) {
                best = Math.max(best, value); //: Max
                alpha = Math.max(alpha, value); //: Max +pruning
            } else {
                best = Math.min(best, value); //: Min
                beta = Math.min(beta, value); //: Min +pruning
            }
            if (alpha >= beta) break; //: Cut +pruning
        }
        return best; //: Return
    }

    public static void main(String[] args) {
        System.out.println("Value: " + search($depth, $maximising)); //: -pruning
        System.out.println("Value: " + search($depth, $maximising, -INFINITE, INFINITE)); //: +pruning
    }
}
