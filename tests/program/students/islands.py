sea = [[1, 1, 0, 0, 1],
       [1, 1, 0, 1, 1],
       [0, 1, 0, 0, 0],
       [1, 0, 0, 1, 1]]


def sink(i, j):
    if 0 <= i < 4 and 0 <= j < 5 and sea[i][j] == 1:
        sea[i][j] = 0
        sink(i + 1, j)
        sink(i - 1, j)
        sink(i, j + 1)
        sink(i, j - 1)


count = 0
for i in range(4):
    for j in range(5):
        if sea[i][j]:
            count += 1
            sink(i, j)
print(count, "islands")
# is: maze backtrack
