// 0 is empty, 1 black and 2 white. A point is numbered row * SIZE + column.
static int[][] board = {
    $stones
};
static final int SIZE = board.length, CONNECT = $connect;
static final int ME = $me, ENEMY = $enemy; // ME moves first, and wants a high score
static final int WIN = $win;
static final List<List<Integer>> WINDOWS = windows();
static Deque<Integer> played = new ArrayDeque<>();

// A window is CONNECT points in a line.
static List<List<Integer>> windows() {
    List<List<Integer>> windows = new ArrayList<>();
    for (int point = 0; point < SIZE * SIZE; point++) {
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            List<Integer> window = new ArrayList<>();
            for (int i = 0; i < CONNECT; i++) {
                int r = point / SIZE + i * step[0], c = point % SIZE + i * step[1];
                if (r < SIZE && c >= 0 && c < SIZE) window.add(r * SIZE + c);
            }
            if (window.size() == CONNECT) windows.add(window);
        }
    }
    return windows;
}

static int stone(int point) { return board[point / SIZE][point % SIZE]; }
static int turn() { return played.size() % 2 == 0 ? ME : ENEMY; }
static String name(int point) { return "" + (char) ('a' + point % SIZE) + (SIZE - point / SIZE); }

static List<Integer> stones(List<Integer> window, int side) {
    List<Integer> stones = new ArrayList<>(window);
    stones.removeIf(point -> stone(point) != side);
    return stones;
}

static List<Integer> emptyPoints() {
    List<Integer> points = new ArrayList<>();
    for (int point = 0; point < SIZE * SIZE; point++) {
        if (stone(point) == 0) points.add(point);
    }
    return points;
}

static void play(int point) {
    board[point / SIZE][point % SIZE] = turn();
    played.push(point);
}

static void undo() {
    int point = played.pop();
    board[point / SIZE][point % SIZE] = 0;
}

static boolean isWon() {
    return WINDOWS.stream().anyMatch(window -> stones(window, 3 - turn()).size() == CONNECT);
}

static boolean isOver() { return isWon() || emptyPoints().isEmpty(); }

//: -ranked
static List<Integer> moves() { return emptyPoints(); }
//: +ranked
static final int[] BUILDING = {$building}, BLOCKING = {$blocking};

// How much a stone here adds to the mover's rows and takes from the other's.
static int promise(int point) {
    int total = 0, wins = 0, blocks = 0;
    for (List<Integer> window : WINDOWS) {
        if (!window.contains(point)) continue;
        int own = stones(window, turn()).size(), other = stones(window, 3 - turn()).size();
        if (other == 0) total += BUILDING[own];
        else if (own == 0) total += BLOCKING[other];
        if (own == CONNECT - 1) wins = 200000;
        if (other == CONNECT - 1) blocks = 100000;
    }
    int offCentre = Math.abs(point / SIZE - SIZE / 2) + Math.abs(point % SIZE - SIZE / 2);
    return (total + wins + blocks) * 32 - offCentre;
}

static List<Integer> moves() {
    List<Integer> points = emptyPoints();
    int[] rating = new int[SIZE * SIZE];
    for (int point : points) rating[point] = promise(point);
    points.sort((a, b) -> rating[b] - rating[a]);
    points = points.subList(0, Math.min($breadth, points.size()));
    Collections.sort(points); // in reading order //: -ordered
    return points;
}
//: +evaluated

static final int[] WORTHS = {$worths};

// Adds up a side's shapes. One that fits in two windows is open, and worth more.
static int worth(int side) {
    Map<List<Integer>, Integer> fits = new HashMap<>();
    for (List<Integer> window : WINDOWS) {
        List<Integer> shape = stones(window, side);
        if (shape.size() > 1 && stones(window, 3 - side).isEmpty()) fits.merge(shape, 1, Integer::sum);
    }
    int total = 0;
    for (List<Integer> shape : fits.keySet()) {
        boolean isPart = fits.keySet().stream()
            .anyMatch(larger -> larger.size() > shape.size() && larger.containsAll(shape));
        if (!isPart) total += WORTHS[2 * (shape.size() - 2) + (fits.get(shape) > 1 ? 1 : 0)];
    }
    return total;
}
//: end

static int score() {
    if (isWon()) return turn() == ENEMY ? WIN - played.size() : played.size() - WIN;
    return isOver() ? 0 : worth(ME) - worth(ENEMY); //: +evaluated
    return 0; //: -evaluated
}
