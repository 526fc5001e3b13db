"""The Towers of Hanoi, by recursion."""

$pegs


def hanoi(n, source, target, spare):  #: Heading
    if n > 1:
        hanoi(n - 1, source, spare, target)  #: Clear
    move(source, target)  #: Move
    if n > 1:
        hanoi(n - 1, spare, target, source)  #: Cover
    return  #: Return


hanoi(DISCS, "$from", "$to", "$spare")
