/** The boxes that people write in. */

import { PUZZLES, puzzleNamed } from "../../engine/index.ts";
import { type Content, Journal, type Place } from "./journal.ts";

/** What each opened link brought, by its visit. */
export const linked = new Map<string, Content & { puzzle: string }>();

export const inputs: Journal = new Journal("input", ({ puzzle, visit }: Place): Content => {
  if (visit === undefined)
    return { text: puzzleNamed(puzzle).examples[0]?.text ?? "", details: {} };
  const link = linked.get(visit);
  const { text, details } = link?.puzzle === puzzle ? link : inputs.current({ puzzle });
  return { text, details };
});

export const code = new Journal("code");
export const prints = new Journal("prints");
export const printedAnswers = new Journal("answer");

export function isExample(text: string): boolean {
  return PUZZLES.some(({ examples }) => examples.some((example) => example.text === text));
}
