// The nodes are numbered from 0, the root. Only a leaf has a value.
static final String[] NAMES = {$names};
static final int[][] CHILDREN = {$children};
static final int[] VALUES = {$values};
static Deque<Integer> played = new ArrayDeque<>(); // the nodes on the way down from the root

static int here() { return played.isEmpty() ? 0 : played.peek(); }
static int[] moves() { return CHILDREN[here()]; }
static boolean isOver() { return moves().length == 0; }
static int score() { return VALUES[here()]; }
static void play(int node) { played.push(node); }
static void undo() { played.pop(); }
static String name(int node) { return NAMES[node]; }
