/** The scenario on show, and what derives from it. */

import { computed, signal } from "@preact/signals";
import { isRefusal, type Puzzle, puzzleOf, type Refusal } from "../engine/index.ts";
import { isSameCase, isSameRun, type Mode, readScenario, type Scenario } from "./scenario.ts";
import { exampleFor, puzzleOfBroken, type Solved, solveScenario } from "./solving.ts";

export const scenario = signal(readScenario({}));

export function offers(puzzle: Puzzle, mode: Mode): boolean {
  const { play, drawing: draw, checking: check } = puzzle;
  return Boolean({ watch: true, learn: true, play, draw, check }[mode]);
}

let latest = { solved: solveScenario(scenario.value), from: scenario.value };

/** A hard board takes a good part of a second, so nothing is worked out twice in a row. */
function solveNext(from: Scenario): Solved {
  const before = latest.solved;
  if (isSameRun(latest.from, from)) return before;
  const next = solveScenario(from, isSameCase(latest.from, from) ? before : undefined);
  before.solution.free();
  before.mistaken?.free();
  latest = { solved: next, from };
  return next;
}

const attempt = computed((): { solved: Solved; error?: unknown } => {
  const now = scenario.value;
  try {
    return { solved: solveNext(now) };
  } catch (error) {
    const puzzle = puzzleOfBroken(error, now);
    const variant = now.variant && puzzleOf(now.variant) === puzzle ? now.variant : undefined;
    const stillFits = (): boolean =>
      latest.solved.puzzle === puzzle && (!variant || variant === latest.solved.solution.variant);
    if (isRefusal(error) && !stillFits()) solveNext(exampleFor(puzzle, now));
    return { solved: latest.solved, error };
  }
});

/** Whether the text has no answer: it was refused, or the module failed on it. */
export const isStale = computed(() => "error" in attempt.value);

export const refusal = computed((): Refusal | undefined => {
  const { error } = attempt.value;
  return isRefusal(error) ? error : undefined;
});

/** While the text is stale: the last that could be read, or an example, of the same puzzle. */
export const solved = computed(() => attempt.value.solved);

export const mode = computed((): Mode => {
  const wanted = scenario.value.mode;
  return offers(solved.value.puzzle, wanted) ? wanted : "watch";
});

export const chosenCase = computed(() => solved.value.source.options.case ?? 0);
