class Node:
    def __init__(self, x, y, below):
        self.x = x
        self.y = y
        self.next = below


class Stack:
    def __init__(self):
        self.top = None

    def push(self, x, y):
        self.top = Node(x, y, self.top)

    def pop(self):
        self.top = self.top.next


m = [[2, 2, 2, 2, 2, 2, 2],
     [2, 0, 0, 0, 2, 0, 2],
     [2, 0, 2, 0, 2, 0, 2],
     [2, 0, 2, 2, 0, 0, 2],
     [2, 0, 0, 0, 0, 0, 2],
     [2, 2, 2, 2, 2, 2, 2]]
s = Stack()
x, y = 1, 1
s.push(x, y)
while (x, y) != (4, 5):
    m[x][y] = 1
    if m[x][y + 1] == 0:
        y += 1
        s.push(x, y)
    elif m[x + 1][y] == 0:
        x += 1
        s.push(x, y)
    elif m[x][y - 1] == 0:
        y -= 1
        s.push(x, y)
    elif m[x - 1][y] == 0:
        x -= 1
        s.push(x, y)
    else:
        s.pop()
        x, y = s.top.x, s.top.y
print("out at", x, y)
# is: maze dfs
