const input = require("fs").readFileSync(0, "utf8").trim()
class Stack {
  constructor() { this.items = [] }
  push(item) { this.items.push(item); return this }
}
const twice = (n) => n * 2
function* upTo(n) { for (let i = 0; i < n; i++) yield i }
function fails() { throw new Error("caught") }
const stack = new Stack().push(1)
const grid = [[0, 0], [0, 0]], seen = new Set(), from = new Map()
outer: for (const r of upTo(2))
  for (var c = 0; ; c++) {
    if (c > 1) continue outer
    else grid[r][c] = twice(r + c)
    seen.add(`${r},${c}`)
  }
from.set("a", { r: 1 }).get("a").r++
try { fails() } catch ({ message }) { console.log(message) }
switch (input) { case "7": let x = 1; console.log(x); default: break }
;[grid[0][0], grid[1][1]] = [grid[1][1], grid[0][0]]
console.log(grid, "%d", from)
setTimeout(() => {
  console.log(grid[2][0])
}, 5000)
