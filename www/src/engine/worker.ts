/** The calls that can take long. They run in a worker, on a module of its own. */

import { expose, type ProxyMarked, proxy } from "comlink";
import {
  catalogue,
  Hunt,
  invent,
  type Options,
  type Settings,
  type Solution,
  solve,
  testCases,
} from "../../pkg/guseul.js";
import { start } from "./start.ts";

/** A wasm object cannot cross to a worker, so a solution goes as what it is made from. */
export type Source = { text: string; options: Options };

const made: { free(): void }[] = [];

/** Keeps a wasm object until the work that asked for it has ended. */
function kept<T extends { free(): void }>(object: T): T {
  made.push(object);
  return object;
}

function solutionOf({ text, options }: Source): Solution {
  return kept(solve(text, options));
}

const calls = {
  start,
  freeAll(): void {
    for (const object of made.splice(0)) object.free();
  },

  catalogue,
  invent,
  testCases,
  hunt: (settings: Settings): Hunt & ProxyMarked => proxy(kept(new Hunt(settings))),
  explainAnswer: (source: Source, printed: string) => solutionOf(source).explainAnswer(printed),
  partingStep: (one: Source, other: Source) => solutionOf(one).partsFrom(solutionOf(other)),
  checkPrints(source: Source, prints: string) {
    return solutionOf(source).checkPrints(prints);
  },
  /** With several cases in one run, there is no telling whose prints are whose. */
  checkPrintsOfRun(source: Source, prints: string) {
    const solution = solutionOf(source);
    return solution.cases === 1 ? solution.checkPrints(prints) : undefined;
  },
};

export type Calls = typeof calls;

expose(calls);
