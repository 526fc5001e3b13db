// Loads a gobang board from its sparse array.

import java.util.*;

public class Main {
    // The lines of the saved file: the size and the count, then each stone.
    static final String[] LINES = {
        $file
    };

    public static void main(String[] args) {
        List<int[]> sparse = new ArrayList<>();
        for (String line : LINES) { //: EachLine
            Scanner words = new Scanner(line);
            sparse.add(new int[] {words.nextInt(), words.nextInt(), words.nextInt()}); //: Read
        }

        int[] header = sparse.get(0);
        int[][] board = new int[header[0]][header[1]]; //: Create
        for (int[] triple : sparse.subList(1, sparse.size())) { //: EachRow
            board[triple[0]][triple[1]] = triple[2]; //: Place
        }

        for (int[] row : board) {
            for (int value : row) System.out.print(value + " ");
            System.out.println();
        }
    }
}
