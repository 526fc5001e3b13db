# The nodes are numbered from 0, the root. Only a leaf has a value.
NAMES = [$names]
CHILDREN = [$children]
VALUES = [$values]
played = []  # the nodes on the way down from the root


def here():
    return played[-1] if played else 0


def moves():
    return CHILDREN[here()]


def is_over():
    return not moves()


def score():
    return VALUES[here()]


def play(node):
    played.append(node)


def undo():
    played.pop()


def name(node):
    return NAMES[node]
