static final int DISCS = $discs;
// Each peg is a stack. Disc 1 is the smallest.
static Map<Character, Deque<Integer>> pegs = new TreeMap<>();

static void setUp() {
    for (char peg = 'A'; peg <= 'C'; peg++) pegs.put(peg, new ArrayDeque<>());
    for (int disc = DISCS; disc > 0; disc--) pegs.get('$from').push(disc);
}

static void move(char from, char to) {
    int disc = pegs.get(from).pop();
    Deque<Integer> target = pegs.get(to);
    if (!target.isEmpty() && target.peek() < disc) {
        throw new IllegalStateException("a larger disc on a smaller one");
    }
    target.push(disc);
    System.out.printf("Move disc %d from %c to %c%n", disc, from, to);
}
