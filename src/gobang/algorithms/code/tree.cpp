// The nodes are numbered from 0, the root. Only a leaf has a value.
const string NAMES[] = {$names};
const vector<int> CHILDREN[] = {$children};
const int VALUES[] = {$values};
vector<int> played; // the nodes on the way down from the root

int here() { return played.empty() ? 0 : played.back(); }
vector<int> moves() { return CHILDREN[here()]; }
bool is_over() { return moves().empty(); }
int score() { return VALUES[here()]; }
void play(int node) { played.push_back(node); }
void undo() { played.pop_back(); }
string name(int node) { return NAMES[node]; }
