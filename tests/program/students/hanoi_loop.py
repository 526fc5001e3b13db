n = 4
A, B, C = list(range(n, 0, -1)), [], []
pairs = [(A, B), (A, C), (B, C)]
for i in range(2 ** n - 1):
    x, y = pairs[i % 3]
    if not y or (x and x[-1] < y[-1]):
        y.append(x.pop())
    else:
        x.append(y.pop())
print(A, B, C)
# is: hanoi iterative
# bug: range(2 ** n - 1) => range(2 ** n - 2) | has not arrived
# bug: x[-1] < y[-1] => x[-1] > y[-1] | larger disc on a smaller
