const grid = [
  [0, 0, 1, 0, 0, 0],
  [0, 0, 0, 0, 1, 0],
  [1, 0, 1, 0, 1, 0],
  [0, 0, 1, 0, 0, 0],
  [0, 1, 0, 0, 1, 0],
];
const seen = new Set(["0,0"]);
const queue = [{ row: 0, col: 0, steps: 0 }];
let head = 0;
while (head < queue.length) {
  const { row, col, steps } = queue[head++];
  if (row === 4 && col === 5) {
    console.log(`fewest steps: ${steps}`);
    break;
  }
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    const r = row + dr;
    const c = col + dc;
    if (r < 0 || r > 4 || c < 0 || c > 5) continue;
    if (grid[r][c] === 1 || seen.has(`${r},${c}`)) continue;
    seen.add(`${r},${c}`);
    queue.push({ row: r, col: c, steps: steps + 1 });
  }
}
// is: maze bfs
// bug:  || c < 0 || c > 5 =>  | off the edge
// bug: seen.add(`${r},${c}`) => seen.add(`${row},${col}`) | marked too late
