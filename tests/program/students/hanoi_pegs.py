class Peg:
    def __init__(self, name):
        self.name = name
        self.disks = []


def transfer(n, a, b, c):
    if n > 0:
        transfer(n - 1, a, c, b)
        c.disks.append(a.disks.pop())
        print("disk", c.disks[-1], ":", a.name, "to", c.name)
        transfer(n - 1, b, a, c)


left, middle, right = Peg("L"), Peg("M"), Peg("R")
left.disks.extend([4, 3, 2, 1])
transfer(4, left, middle, right)
# is: hanoi recursive
# bug: transfer(n - 1, b, a, c) => transfer(n - 1, b, c, a) | should be sent
