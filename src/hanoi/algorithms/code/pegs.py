DISCS = $discs
# Each peg is a stack, with its top disc last. Disc 1 is the smallest.
pegs = {"A": [], "B": [], "C": []}
pegs["$from"] = list(range(DISCS, 0, -1))


def move(source, target):
    disc = pegs[source].pop()
    assert not pegs[target] or pegs[target][-1] > disc
    pegs[target].append(disc)
    print(f"Move disc {disc} from {source} to {target}")
