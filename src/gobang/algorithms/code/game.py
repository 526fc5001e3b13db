# 0 is empty, 1 black and 2 white. A point is numbered row * SIZE + column.
board = [
    $stones
]
SIZE, CONNECT = len(board), $connect
ME, ENEMY = $me, $enemy  # ME moves first, and wants a high score
WIN = $win
played = []

# A window is CONNECT points in a line.
WINDOWS = [
    [(row + i * dr) * SIZE + col + i * dc for i in range(CONNECT)]
    for row in range(SIZE)
    for col in range(SIZE)
    for dr, dc in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if row + (CONNECT - 1) * dr < SIZE and 0 <= col + (CONNECT - 1) * dc < SIZE
]
THROUGH = [[window for window in WINDOWS if point in window] for point in range(SIZE * SIZE)]


def stone(point):
    return board[point // SIZE][point % SIZE]


def stones(window, side):
    return [point for point in window if stone(point) == side]


def turn():
    return ENEMY if len(played) % 2 else ME


def play(point):
    board[point // SIZE][point % SIZE] = turn()
    played.append(point)


def undo():
    point = played.pop()
    board[point // SIZE][point % SIZE] = 0


def name(point):
    return chr(ord("a") + point % SIZE) + str(SIZE - point // SIZE)


def is_won():
    windows = THROUGH[played[-1]] if played else []
    return any(len(stones(window, 3 - turn())) == CONNECT for window in windows)


def is_over():
    return is_won() or all(0 not in row for row in board)


#: +ranked
def promise(point):
    """How much a stone here adds to the mover's rows and takes from the other's."""
    total, wins, blocks = 0, False, False
    for window in THROUGH[point]:
        own, other = len(stones(window, turn())), len(stones(window, 3 - turn()))
        if other == 0:
            total += [$building][own]
        elif own == 0:
            total += [$blocking][other]
        wins |= own == CONNECT - 1
        blocks |= other == CONNECT - 1
    off_centre = abs(point // SIZE - SIZE // 2) + abs(point % SIZE - SIZE // 2)
    return (total + 200000 * wins + 100000 * blocks) * 32 - off_centre


#: end
def moves():
    return stones(range(SIZE * SIZE), 0)  # the empty points  #: -ranked
    ranked = sorted(stones(range(SIZE * SIZE), 0), key=promise, reverse=True)  #: +ranked
    return ranked[:$breadth]  #: +ranked +ordered
    return sorted(ranked[:$breadth])  # in reading order  #: +ranked -ordered


#: +evaluated
def worth(side):
    """Adds up a side's shapes. One that fits in two windows is open, and worth more."""
    shapes = [set(stones(window, side)) for window in WINDOWS if not stones(window, 3 - side)]
    shapes = [frozenset(shape) for shape in shapes if len(shape) > 1]
    total = 0
    for shape in set(shapes):
        if not any(shape < larger for larger in shapes):
            is_open = shapes.count(shape) > 1
            total += [$worths][2 * (len(shape) - 2) + is_open]
    return total


#: end
def score():
    if is_won():  # sooner is better
        return WIN - len(played) if turn() == ENEMY else len(played) - WIN
    return 0 if is_over() else worth(ME) - worth(ENEMY)  #: +evaluated
    return 0  #: -evaluated
