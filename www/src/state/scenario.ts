/** A text and its options: with a position, the page's whole state. A link holds one. */

import { countOf, type Fields, fieldsOf, oneOf, textOf } from "../base/fields.ts";
import { type Options, PUZZLES, puzzleNamed } from "../engine/index.ts";

export const MODES = ["watch", "learn", "play", "draw", "check"] as const;
export type Mode = (typeof MODES)[number];

export const OPENING = "problem";

export type Comparison = { mistake: string; form: number };

export type Scenario = {
  text: string;
  /** The tab that it is in, which counts where the text does not say. */
  puzzle: string;
  /** Used where the text fits it. */
  variant: string | undefined;
  case: number;
  mode: Mode;
  /** The tilts played by hand. */
  moves: string;
  /** Of the lesson. One that it lacks is its opening. */
  chapter: string;
  /** A mistake to watch beside the right run. */
  comparison: Comparison | undefined;
};

const VARIANTS = PUZZLES.flatMap(({ variants }) => variants.map(({ id }) => id));

/** Fields come from outside, so any that is missing or of the wrong kind gets its default. */
export function readScenario(fields: Fields): Scenario {
  const { mistake, form } = fieldsOf(fields.comparison);
  // Version 1 had a mode for what are now two chapters.
  const searched = fields.mode === "search" && (fields.strategy === "depth" ? "depth" : "search");
  return {
    text: textOf(fields.text) ?? PUZZLES[0].examples[0]?.text ?? "",
    puzzle: puzzleNamed(fields.puzzle).id,
    variant: oneOf(fields.variant, VARIANTS),
    case: countOf(fields.case),
    mode: searched ? "learn" : (oneOf(fields.mode, MODES) ?? "watch"),
    moves: textOf(fields.moves) ?? "",
    chapter: searched || (textOf(fields.chapter) ?? OPENING),
    comparison: typeof mistake === "string" ? { mistake, form: countOf(form) } : undefined,
  };
}

/** The options that belong to the text, and are kept with it. */
export function detailsOf({ variant, case: index, moves, comparison }: Scenario): Fields {
  return { variant, case: index || undefined, moves: moves || undefined, comparison };
}

/** The options of `solve` that choose what is stepped through. */
export function runOptions({ mode, moves, chapter }: Scenario): Options {
  return {
    moves: mode === "play" ? moves : undefined,
    chapter: mode === "learn" ? chapter : undefined,
  };
}

export function isSameCase(one: Scenario, other: Scenario): boolean {
  return (["text", "puzzle", "variant", "case"] as const).every((key) => one[key] === other[key]);
}

export function isSameRun(one: Scenario, other: Scenario): boolean {
  const run = (of: Scenario): string => JSON.stringify([runOptions(of), of.comparison]);
  return isSameCase(one, other) && run(one) === run(other);
}
