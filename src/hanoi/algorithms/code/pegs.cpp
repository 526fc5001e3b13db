const int DISCS = $discs;
stack<int> pegs[3]; // A, B and C. Disc 1 is the smallest.

void set_up() {
    for (int disc = DISCS; disc > 0; disc--) pegs['$from' - 'A'].push(disc);
}

void move_disc(char from, char to) {
    stack<int> &source = pegs[from - 'A'], &target = pegs[to - 'A'];
    int disc = source.top();
    assert(target.empty() || target.top() > disc);
    source.pop();
    target.push(disc);
    cout << "Move disc " << disc << " from " << from << " to " << to << "\n";
}
