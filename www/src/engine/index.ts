/** The Rust module, started. Everything that knows a rule is behind this import. */

import init, { type Puzzle, puzzles, type Refusal } from "../pkg/guseul.js";

export * from "../pkg/guseul.js";

await init();

export const PUZZLES = puzzles() as [Puzzle, ...Puzzle[]];

/** The most text that the module reads. Past it, we do not even put the text in the page. */
export const TEXT_LIMIT = 8 << 20;

export function puzzleOf(variant: string): Puzzle {
  return PUZZLES.find(({ variants }) => variants.some(({ id }) => id === variant)) ?? PUZZLES[0];
}

export function isRefusal(error: unknown): error is Error & Refusal {
  return error instanceof Error && "words" in error;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
