const board = require("node:fs").readFileSync(0, "utf8").trim().split("\n").slice(1);
const DOWN = [-1, 1, 0, 0];
const RIGHT = [0, 0, -1, 1];
const depths = new Map();
let best = 11;

function find(sign) {
  const y = board.findIndex((row) => row.includes(sign));
  return { y, x: board[y].indexOf(sign) };
}

function roll(marble, way, other) {
  let { y, x } = marble;
  while (board[y][x] !== "O") {
    const next = { y: y + DOWN[way], x: x + RIGHT[way] };
    if (board[next.y][next.x] === "#") break;
    if (next.y === other.y && next.x === other.x && board[next.y][next.x] !== "O") break;
    ({ y, x } = next);
  }
  return { y, x };
}

function search(red, blue, depth) {
  const key = [red.y, red.x, blue.y, blue.x].join();
  if (depth >= best || depths.get(key) <= depth) return;
  depths.set(key, depth);
  for (let way = 0; way < 4; way++) {
    let nextRed = roll(red, way, blue);
    const nextBlue = roll(blue, way, nextRed);
    nextRed = roll(nextRed, way, nextBlue);
    if (board[nextBlue.y][nextBlue.x] === "O") continue;
    if (board[nextRed.y][nextRed.x] === "O") best = Math.min(best, depth + 1);
    else search(nextRed, nextBlue, depth + 1);
  }
}

search(find("R"), find("B"), 0);
console.log(best > 10 ? -1 : best);
