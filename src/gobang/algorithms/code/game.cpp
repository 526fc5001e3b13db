const int SIZE = $size, CONNECT = $connect;
// 0 is empty, 1 black and 2 white. A point is numbered row * SIZE + column.
int board[SIZE][SIZE] = {
    $stones
};
const int ME = $me, ENEMY = $enemy; // ME moves first, and wants a high score
const int WIN = $win;
using Points = vector<int>;
Points played;

// A window is CONNECT points in a line.
vector<Points> windows() {
    const int STEPS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    vector<Points> all;
    for (int point = 0; point < SIZE * SIZE; point++) {
        for (const auto &step : STEPS) {
            Points window;
            for (int i = 0; i < CONNECT; i++) {
                int r = point / SIZE + i * step[0], c = point % SIZE + i * step[1];
                if (r < SIZE && c >= 0 && c < SIZE) window.push_back(r * SIZE + c);
            }
            if (window.size() == CONNECT) all.push_back(window);
        }
    }
    return all;
}

const vector<Points> WINDOWS = windows();

int &stone(int point) { return board[point / SIZE][point % SIZE]; }
int turn() { return played.size() % 2 == 0 ? ME : ENEMY; }
string name(int point) { return char('a' + point % SIZE) + to_string(SIZE - point / SIZE); }

Points stones(const Points &window, int side) {
    Points found;
    for (int point : window) {
        if (stone(point) == side) found.push_back(point);
    }
    return found;
}

Points empty_points() {
    Points points;
    for (int point = 0; point < SIZE * SIZE; point++) {
        if (stone(point) == 0) points.push_back(point);
    }
    return points;
}

void play(int point) {
    stone(point) = turn();
    played.push_back(point);
}

void undo() {
    stone(played.back()) = 0;
    played.pop_back();
}

bool is_won() {
    for (const Points &window : WINDOWS) {
        if (stones(window, 3 - turn()).size() == CONNECT) return true;
    }
    return false;
}

bool is_over() { return is_won() || empty_points().empty(); }

//: -ranked
Points moves() { return empty_points(); }
//: +ranked
// How much a stone here adds to the mover's rows and takes from the other's.
int promise(int point) {
    const int BUILDING[] = {$building}, BLOCKING[] = {$blocking};
    int total = 0, wins = 0, blocks = 0;
    for (const Points &window : WINDOWS) {
        if (!binary_search(window.begin(), window.end(), point)) continue;
        int own = stones(window, turn()).size(), other = stones(window, 3 - turn()).size();
        if (other == 0) total += BUILDING[own];
        else if (own == 0) total += BLOCKING[other];
        if (own == CONNECT - 1) wins = 200000;
        if (other == CONNECT - 1) blocks = 100000;
    }
    int off_centre = abs(point / SIZE - SIZE / 2) + abs(point % SIZE - SIZE / 2);
    return (total + wins + blocks) * 32 - off_centre;
}

Points moves() {
    Points points = empty_points();
    vector<int> rating(SIZE * SIZE);
    for (int point : points) rating[point] = promise(point);
    stable_sort(points.begin(), points.end(), [&](int a, int b) { return rating[a] > rating[b]; });
    if (points.size() > $breadth) points.resize($breadth);
    sort(points.begin(), points.end()); // in reading order //: -ordered
    return points;
}
//: +evaluated

// Adds up a side's shapes. One that fits in two windows is open, and worth more.
int worth(int side) {
    const int WORTHS[] = {$worths};
    map<Points, int> fits;
    for (const Points &window : WINDOWS) {
        Points shape = stones(window, side);
        if (shape.size() > 1 && stones(window, 3 - side).empty()) fits[shape]++;
    }
    int total = 0;
    for (const auto &fit : fits) {
        const Points &shape = fit.first;
        bool is_part = false;
        for (const auto &other : fits) {
            const Points &larger = other.first;
            is_part |= larger != shape && includes(larger.begin(), larger.end(), shape.begin(), shape.end());
        }
        if (!is_part) total += WORTHS[2 * (shape.size() - 2) + (fit.second > 1)];
    }
    return total;
}
//: end

int score() {
    int win = WIN - played.size(); // sooner is better
    if (is_won()) return turn() == ENEMY ? win : -win;
    return is_over() ? 0 : worth(ME) - worth(ENEMY); //: +evaluated
    return 0; //: -evaluated
}
