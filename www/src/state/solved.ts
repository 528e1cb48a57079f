/** What the module makes of the scenario. */

import { computed, signal } from "@preact/signals";
import { load } from "../base/storage.ts";
import {
  isRefusal,
  type Options,
  type Overview,
  type Puzzle,
  puzzleOf,
  type Refusal,
  type Solution,
  type Source,
  solve,
} from "../engine/index.ts";
import { type Mode, readScenario, type Scenario } from "./scenario.ts";

export const scenario = signal(readScenario(load("input")));

export type Solved = {
  solution: Solution;
  /** The chosen case, for the worker to solve. */
  source: Source;
  /** The run with the mistake, when one is being compared. */
  mistaken: Solution | undefined;
  overview: Overview;
  puzzle: Puzzle;
  steps: number;
};

export function offers(puzzle: Puzzle, mode: Mode): boolean {
  const { play, hasSearch: search, drawing: draw, checking: check } = puzzle;
  return Boolean({ watch: true, play, search, draw, check }[mode]);
}

function solveScenario(from: Scenario): Solved {
  const options: Options = {
    prefer: from.variant,
    case: from.case,
    moves: from.mode === "play" ? from.moves : undefined,
    search: from.mode === "search" ? from.strategy : undefined,
  };
  const side = (mistaken: boolean): Solution =>
    solve(from.text, { ...options, contrast: from.comparison && { ...from.comparison, mistaken } });
  const solution = side(false);
  const mistaken = from.comparison && side(true);
  const steps = Math.max(solution.steps, mistaken?.steps ?? 0);
  return {
    solution,
    source: { text: from.text, options: { prefer: from.variant, case: from.case } },
    mistaken,
    overview: solution.overview(),
    puzzle: puzzleOf(solution.variant),
    steps,
  };
}

function release({ solution, mistaken }: Solved): void {
  solution.free();
  mistaken?.free();
}

/** An edit can take away the chosen case, and a link can name a mistake that we do not know. */
function solveLeniently(from: Scenario): Solved {
  try {
    return solveScenario(from);
  } catch (error) {
    if (!isRefusal(error) || error.code !== "bad-option") throw error;
    return solveScenario({ ...from, case: 0, moves: "", comparison: undefined });
  }
}

let latest = solveScenario(readScenario({}));

const attempt = computed((): { solved: Solved; error?: unknown } => {
  try {
    const solved = solveLeniently(scenario.value);
    release(latest);
    latest = solved;
    return { solved };
  } catch (error) {
    return { solved: latest, error };
  }
});

/** Whether the text has no answer: it was refused, or the module failed on it. */
export const isStale = computed(() => "error" in attempt.value);

export const refusal = computed((): Refusal | undefined => {
  const { error } = attempt.value;
  return isRefusal(error) ? error : undefined;
});

/** The last text that could be read. */
export const solved = computed(() => attempt.value.solved);

export const mode = computed((): Mode => {
  const wanted = scenario.value.mode;
  return offers(solved.value.puzzle, wanted) ? wanted : "watch";
});

export const chosenCase = computed(() =>
  scenario.value.case < solved.value.overview.cases.length ? scenario.value.case : 0,
);
