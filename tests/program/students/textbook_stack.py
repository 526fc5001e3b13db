class SStack:
    def __init__(self):
        self._elems = []

    def is_empty(self):
        return self._elems == []

    def push(self, elem):
        self._elems.append(elem)

    def pop(self):
        return self._elems.pop()


dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def mark(maze, pos):
    maze[pos[0]][pos[1]] = 2


def passable(maze, pos):
    return maze[pos[0]][pos[1]] == 0


def solve(maze, start, end):
    st = SStack()
    mark(maze, start)
    st.push((start, 0))
    while not st.is_empty():
        pos, nxt = st.pop()
        for i in range(nxt, 4):
            nextp = (pos[0] + dirs[i][0], pos[1] + dirs[i][1])
            if nextp == end:
                print("找到路径", end, pos)
                while not st.is_empty():
                    print(st.pop()[0])
                return
            if passable(maze, nextp):
                st.push((pos, i + 1))
                mark(maze, nextp)
                st.push((nextp, 0))
                break
    print("没有路径")


solve([[1, 1, 1, 1, 1, 1, 1, 1],
       [1, 0, 0, 0, 0, 1, 0, 1],
       [1, 0, 1, 0, 0, 1, 0, 1],
       [1, 0, 1, 1, 1, 0, 0, 1],
       [1, 0, 0, 0, 0, 0, 1, 1],
       [1, 1, 0, 1, 1, 0, 0, 1],
       [1, 1, 1, 1, 1, 1, 1, 1]], (1, 1), (5, 6))
# is: maze dfs
# bug: return maze[pos[0]][pos[1]] == 0 => return maze[pos[0]][pos[1]] != 1 | entered twice
# bug:                 mark(maze, nextp)\n =>  | entered twice
