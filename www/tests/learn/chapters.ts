/** What the tests of the lessons play: each chapter, on inputs that reach all that it can say. */

import init, { puzzles, solve } from "../../src/node.js";

await init();

/** Each chapter's parts of the listing, and the flavour that it needs. */
export const CHAPTERS = {
  escape: {
    roll: { parts: ["roll"] },
    pair: { parts: ["tilt"] },
    hole: { parts: ["judge"] },
    position: { parts: ["visit"] },
    search: { parts: ["bfs"] },
    depth: { parts: ["dfs"], flavour: "dfs" },
    limit: { parts: ["bfs"] },
    all: { parts: ["bfs", "main"] },
  },
  blizzard: {
    snail: { parts: ["snail"] },
    unroll: { parts: ["unroll"] },
    strike: { parts: ["strike"] },
    slide: { parts: ["slide"] },
    explode: { parts: ["run", "explode"] },
    regroup: { parts: ["regroup"] },
    "write-back": { parts: ["back"], flavour: "board" },
    all: { parts: ["main"] },
  },
};

/** A Blizzard whose line, from cell 1, is these digits. */
export function blizzard(side, line, ...casts) {
  const board = Array.from({ length: side }, () => Array(side).fill(0));
  let [x, y, i] = [side >> 1, side >> 1, 0];
  for (let leg = 0; i < line.length; leg++) {
    for (let left = (leg >> 1) + 1; left > 0 && i < line.length; left--) {
      x += [0, 1, 0, -1][leg % 4];
      y += [-1, 0, 1, 0][leg % 4];
      board[x][y] = line[i++];
    }
  }
  return `${side} ${casts.length}\n${[...board.map((row) => row.join(" ")), ...casts].join("\n")}\n`;
}

export const TAKES_TEN = "7 7\n#######\n##.#BR#\n#.#...#\n###...#\n#O....#\n##..#.#\n#######\n";
export const TAKES_ELEVEN = TAKES_TEN.replace("###...#", "#.....#");

const EDGES = {
  // The first tilt wins; either side of the limit; nothing can move.
  escape: [
    "4 4\n####\n#O.#\n#RB#\n####\n",
    TAKES_TEN,
    TAKES_ELEVEN,
    "3 7\n#######\n#R#B#O#\n#######\n",
  ],
  blizzard: [
    // No cast; no marble; ice that hits nothing; a wave that leaves no gap.
    blizzard(3, "12"),
    blizzard(3, "", "1 1"),
    blizzard(5, "11", "1 1", "2 1", "3 2"),
    blizzard(3, "11211", "2 1"),
    // Five waves; a long strike, and many runs; more runs in one wave than are shown.
    blizzard(9, "31122331122331332211332211", "2 2"),
    blizzard(37, "123".repeat(400), "1 18", "3 18"),
    blizzard(13, "11112".repeat(30), "3 1"),
  ],
};

/** The examples and the edge cases that fit a variant, solved. */
export function cases(puzzle, variant, options = {}) {
  const texts = [...puzzle.examples.map(({ text }) => text), ...EDGES[puzzle.id]];
  return texts
    .map((text) => ({ text, solution: solve(text, { prefer: variant, ...options }) }))
    .filter(({ solution }) => solution.variant === variant);
}

export const TAUGHT = puzzles().filter(({ id }) => id in CHAPTERS);

export const beatsOf = (solution, chapter) => solution.script(chapter, 0, 1e6).beats;

export const skips = (beat) => beat.caption?.en.startsWith("(Skipping ") ?? false;
