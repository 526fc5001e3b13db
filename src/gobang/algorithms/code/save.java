// Saves a gobang board as a sparse array. To keep it, send the output to a file.

public class Main {
    // 0 is empty, 1 black and 2 white.
    static int[][] board = {
        $stones
    };
    static final int SIZE = board.length;

    public static void main(String[] args) {
        int count = 0;
        for (int row = 0; row < SIZE; row++) { //: Scan
            for (int col = 0; col < SIZE; col++) { //: Scan
                if (board[row][col] != 0) count++; //: Count
            }
        }

        int[][] sparse = new int[count + 1][];
        sparse[0] = new int[] {SIZE, SIZE, count}; //: Header
        int next = 1;
        for (int row = 0; row < SIZE; row++) { //: Rescan
            for (int col = 0; col < SIZE; col++) { //: Rescan
                if (board[row][col] != 0) {
                    sparse[next++] = new int[] {row, col, board[row][col]}; //: Append
                }
            }
        }

        for (int[] triple : sparse) { //: EachRow
            System.out.printf("%d\t%d\t%d%n", triple[0], triple[1], triple[2]); //: Write
        }
    }
}
