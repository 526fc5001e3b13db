const towers = [[3, 2, 1], [], []];
function move(n, from, to) {
  if (n === 0) return;
  const spare = 3 - from - to;
  move(n - 1, from, spare);
  towers[to].push(towers[from].pop());
  console.log(`disc ${n}: ${"ABC"[from]} -> ${"ABC"[to]}`);
  move(n - 1, spare, to);
}
move(3, 0, 2);
// is: hanoi recursive
