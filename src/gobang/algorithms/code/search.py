"""$title"""

$game


def search(depth, maximising):  #: Search -pruning
def search(depth, maximising, alpha, beta):  #: Search +pruning
    if depth == 0 or is_over():  #: Score
        return score()  #: Score
    best = -float("inf") if maximising else float("inf")
    for move in moves():  #: EachMove
        play(move)  #: Try
        value = search(depth - 1, not maximising)  #: Try -pruning
        value = search(depth - 1, not maximising, alpha, beta)  #: Try +pruning
        undo()
        print("  " * len(played) + name(move), value)
        if maximising:
            best = max(best, value)  #: Max
            alpha = max(alpha, value)  #: Max +pruning
        else:
            best = min(best, value)  #: Min
            beta = min(beta, value)  #: Min +pruning
        #: +pruning
        if alpha >= beta:  #: Cut
            break  #: Cut
        #: end
    return best  #: Return


print("Value:", search($depth, $maximising))  #: -pruning
print("Value:", search($depth, $maximising, -float("inf"), float("inf")))  #: +pruning
