const LIMIT = 10;
const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const width = Number(words[1]);
const cells = words.slice(2).join("");

/** @type {(at: number, by: number) => number} */
const roll = (at, by) => (cells[at] === "O" || cells[at + by] === "#" ? at : roll(at + by, by));

function fewest() {
  const queue = [{ red: cells.indexOf("R"), blue: cells.indexOf("B"), tilts: 0 }];
  const seen = new Set();
  for (const { red, blue, tilts } of queue) {
    for (const by of tilts < LIMIT ? [-width, width, -1, 1] : []) {
      let [r, b] = [roll(red, by), roll(blue, by)];
      if (cells[b] === "O") continue;
      if (cells[r] === "O") return tilts + 1;
      if (r === b) [r, b] = (red - blue) * by > 0 ? [r, b - by] : [r - by, b];
      if (!seen.has(r * 100 + b)) queue.push({ red: r, blue: b, tilts: tilts + 1 });
      seen.add(r * 100 + b);
    }
  }
  return -1;
}

console.log(fewest());
