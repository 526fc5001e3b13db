edges = [[0, 1, 1, 0, 0], [1, 0, 1, 0, 0], [1, 1, 0, 1, 0], [0, 0, 1, 0, 1], [0, 0, 0, 1, 0]]
seen = [False] * 5


def visit(v, depth):
    seen[v] = True
    print("A B C D E".split()[v], depth)
    for w in range(5):
        if edges[v][w] and not seen[w]:
            visit(w, depth + 1)


visit(0, 0)
for a, b in ["AB", "BC", "AC", "CA"]:
    print("edge", a, "to", b)
# is: - -
