/**
 * The Rust module. Everything that knows a rule is behind this import: the quick calls that each
 * picture needs are here, on its light build, and the rest are in worker.ts, behind `inWorker`.
 */

import type { Frame, Options, Painter, Puzzle, Solution } from "../../pkg/light/guseul.js";
import * as module from "../../pkg/light/guseul.js";
import url from "../../pkg/light/guseul_bg.wasm?url";
import { download } from "./download.ts";
import { guarded, handleOf, unwrapped } from "./objects.ts";

export type * from "../../pkg/guseul.js";
export { inWorker, type WorkerCalls } from "./in-worker.ts";
export { lastTrap } from "./objects.ts";
export { isRefusal } from "./refusal.ts";
export type { Source } from "./worker.ts";
export type { Painter, Solution };

const bytes = await download(url).catch((error) => {
  // No more of the page will run, so its HTML has the words.
  document.documentElement.dataset.failure = "download";
  throw error;
});
await module.default({ module_or_path: bytes });

export const PUZZLES = module.puzzles() as [Puzzle, ...Puzzle[]];

/** The most text that the module reads. Past it, we do not even put the text in the page. */
export const TEXT_LIMIT = module.textLimit();

export function puzzleNamed(id: unknown): Puzzle {
  return PUZZLES.find((puzzle) => puzzle.id === id) ?? PUZZLES[0];
}

export function puzzleOf(variant: string): Puzzle {
  return PUZZLES.find(({ variants }) => variants.some(({ id }) => id === variant)) ?? PUZZLES[0];
}

export function solve(text: string, options?: Options): Solution {
  return handleOf(() => module.solve(text, options));
}

export function step(solution: Solution, index: number): Frame {
  return guarded(() => module.step(unwrapped(solution), index));
}

export function readMoves(typed: string): string {
  return guarded(() => module.readMoves(typed));
}

export function painterOn(canvas: HTMLCanvasElement): Painter {
  return handleOf(() => new module.Painter(canvas));
}
