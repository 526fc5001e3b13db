// Large mazes as text, and a program that makes its own.

/** Prim's algorithm makes many short dead ends, so a search covers most of the maze. */
export async function perfectMaze(side) {
  const { init, Maze } = await import("../dist/stepboard.mjs");
  await init();
  return Maze.example({ algo: "prim", size: `${side}x${side}`, seed: 1 }).export("text");
}

/** The worst case: a fifth of its cells are walls, and its goal is walled in, so all of it is searched. */
export function openField(side) {
  let seed = 1;
  const cell = (row, col) => {
    seed = (seed * 48271) % 2147483647;
    if (row < 2 && col < 2) return row + col ? "." : "S";
    if (row > side - 3 && col > side - 3) return row + col === 2 * side - 2 ? "G" : "#";
    return seed % 5 ? "." : "#";
  };
  const line = (_, row) => Array.from({ length: side }, (_, col) => cell(row, col)).join("");
  return Array.from({ length: side }, line).join("\n");
}

/** A breadth-first search of an empty square, in JavaScript. */
export const floodProgram = (side) => `const size = ${side};
const maze = Array.from({ length: size }, () => Array(size).fill(0));
const queue = [[0, 0]];
maze[0][0] = 2;
while (queue.length > 0) {
  const [row, col] = queue.shift();
  for (const [r, c] of [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]]) {
    if (maze[r]?.[c] !== 0) continue;
    maze[r][c] = 2;
    queue.push([r, c]);
  }
}`;
