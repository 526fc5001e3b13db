public class SetWay {
    public static void main(String[] args) {
        int[][] map = new int[8][7];
        for (int i = 0; i < 7; i++) {
            map[0][i] = 1;
            map[7][i] = 1;
        }
        for (int i = 0; i < 8; i++) {
            map[i][0] = 1;
            map[i][6] = 1;
        }
        map[3][1] = 1;
        map[3][2] = 1;
        map[2][2] = 1;
        System.out.println(setWay(map, 1, 1));
    }

    static boolean setWay(int[][] map, int i, int j) {
        if (map[6][5] == 2) {
            return true;
        }
        if (map[i][j] != 0) {
            return false;
        }
        map[i][j] = 2;
        if (setWay(map, i + 1, j)) return true;
        if (setWay(map, i, j + 1)) return true;
        if (setWay(map, i - 1, j)) return true;
        if (setWay(map, i, j - 1)) return true;
        map[i][j] = 3;
        return false;
    }
}
// is: maze backtrack
// bug:         map[i][j] = 2;\n =>  | entered twice
