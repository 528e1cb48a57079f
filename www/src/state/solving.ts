/** What the module makes of a scenario. */

import {
  isRefusal,
  type Options,
  type Overview,
  type Puzzle,
  puzzleNamed,
  puzzleOf,
  type Solution,
  type Source,
  solve,
} from "../engine/index.ts";
import { runOptions, type Scenario } from "./scenario.ts";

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

/** The first that is not refused for an option. */
function firstAccepted<T>(attempts: (() => T)[], otherwise: () => T): T {
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch (error) {
      if (!isRefusal(error) || error.code !== "bad-option") throw error;
    }
  }
  return otherwise();
}

/** Choosing a puzzle with one variant chooses that, for a text that is nothing without it. */
function withPreference<T>({ variant, puzzle }: Scenario, read: (prefer?: string) => T): T {
  const [only, ...others] = puzzleNamed(puzzle).variants;
  try {
    return read(variant);
  } catch (error) {
    const isUnclaimed = isRefusal(error) && (error.puzzle ?? puzzle) === puzzle;
    if (!isUnclaimed || others.length > 0 || variant === only?.id) throw error;
    return read(only?.id);
  }
}

/** Uses a solution that nothing keeps. */
function brieflySolved<T>(text: string, options: Options, use: (solution: Solution) => T): T {
  const solution = solve(text, options);
  const result = use(solution);
  solution.free();
  return result;
}

/** An edit, or a newer reader, can take away the chosen case. The nearest is then the last. */
function nearestCase({ text, case: wanted }: Scenario, prefer?: string): number {
  return wanted && brieflySolved(text, { prefer }, ({ cases }) => Math.min(wanted, cases - 1));
}

/** A link can name a mistake or moves that we do not know. It opens without them. */
export function solveScenario(from: Scenario, ofSameCase?: Solved): Solved {
  return withPreference(from, (prefer) => {
    const source = { text: from.text, options: { prefer, case: nearestCase(from, prefer) } };
    const { moves, chapter } = runOptions(from);
    const side = (options: Options): Solution =>
      solve(from.text, { ...source.options, ...options });
    const compared = (mistaken: boolean): Solution =>
      side({ moves, chapter, contrast: from.comparison && { ...from.comparison, mistaken } });
    const [solution, mistaken] = firstAccepted<[Solution, Solution?]>(
      [
        () => [compared(false), from.comparison && compared(true)],
        () => [side({ moves, chapter })],
      ],
      () => [side({ moves: "" })],
    );
    return {
      solution,
      source: ofSameCase?.source ?? source,
      mistaken,
      overview: ofSameCase?.overview ?? solution.overview(),
      puzzle: puzzleOf(solution.variant),
      steps: Math.max(solution.steps, mistaken?.steps ?? 0),
    };
  });
}

/** A link names its case's variant. If cases before that one have gone, this finds it again. */
export function onCaseOfItsVariant(link: Scenario): Scenario {
  if (link.case === 0 || [undefined, link.variant].includes(variantOfText(link))) return link;
  const { cases } = brieflySolved(link.text, { prefer: link.variant }, (all) => all.overview());
  const at = cases.findLastIndex(
    ({ variant }, at) => at < link.case && variant.id === link.variant,
  );
  return at < 0 ? link : { ...link, case: at };
}

function variantOf(scenario: Scenario): string {
  return withPreference(scenario, (prefer) => {
    const options = { prefer, case: nearestCase(scenario, prefer) };
    return brieflySolved(scenario.text, options, ({ variant }) => variant);
  });
}

/** The variant that a scenario is read as, if it can be read. */
export function variantOfText(scenario: Scenario): string | undefined {
  try {
    return variantOf(scenario);
  } catch {
    return undefined;
  }
}

/** The line on which each case of a text starts. A text that cannot be read has none. */
export function caseLines(scenario: Scenario): number[] {
  const linesOf = (all: Solution): number[] => all.overview().cases.map(({ line }) => line);
  try {
    return withPreference(scenario, (prefer) => brieflySolved(scenario.text, { prefer }, linesOf));
  } catch {
    return [];
  }
}

/** A broken text belongs to the puzzle that it looks like, or else to the one that was chosen. */
export function puzzleOfBroken(error: unknown, { puzzle }: Scenario): Puzzle {
  return puzzleNamed((isRefusal(error) ? error.puzzle : undefined) ?? puzzle);
}

export function puzzleOfText(scenario: Scenario): Puzzle {
  try {
    return puzzleOf(variantOf(scenario));
  } catch (error) {
    return puzzleOfBroken(error, scenario);
  }
}

/** The first of a puzzle's examples that fits the variant, or else the first. */
export function exampleFor({ id, examples }: Puzzle, from: Scenario): Scenario {
  const plain = { ...from, puzzle: id, case: 0, moves: "", comparison: undefined };
  const all = examples.map(({ text }) => ({ ...plain, text }));
  return all.find((example) => variantOfText(example) === from.variant) ?? all[0] ?? plain;
}
