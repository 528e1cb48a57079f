// Blizzard (21611), as a student writes it: the board unrolled into one array.
// @ts-nocheck: no student guards each index.
const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [n, m] = numbers.splice(0, 2);
const grid = numbers.splice(0, n * n);
const centre = (n * n - 1) / 2;

const number = [];
let line = [];
for (let turn = 0, at = centre; line.length < n * n - 1; turn++) {
  for (let step = 0; step <= turn >> 1 && line.length < n * n - 1; step++) {
    at += [-1, n, 1, -n][turn % 4];
    number[at] = line.length;
    line.push(grid[at]);
  }
}

let score = 0;
for (let cast = 0; cast < m; cast++) {
  const [direction, distance] = numbers.splice(0, 2);
  for (let step = 1; step <= distance; step++) {
    line[number[centre + [-n, n, -1, 1][direction - 1] * step]] = 0;
  }
  line = line.filter(Boolean);

  for (let isStill = false; !isStill; ) {
    const kept = [];
    const pairs = [];
    for (let start = 0, end = 0; start < line.length; start = end) {
      while (line[end] === line[start]) end++;
      if (end - start >= 4) score += (end - start) * line[start];
      else for (let at = start; at < end; at++) kept.push(line[at]);
      pairs.push(end - start, line[start]);
    }
    isStill = kept.length === line.length;
    line = isStill ? pairs.slice(0, n * n - 1) : kept;
  }
}
console.log(score);
