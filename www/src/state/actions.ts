/** Every way in which the scenario changes. */

import { batch } from "@preact/signals";
import { fieldsOf, textOf } from "../base/fields.ts";
import { stored } from "../base/storage.ts";
import { type Cell, type Puzzle, puzzleOf } from "../engine/index.ts";
import { words } from "../words/index.ts";
import { isVisiting, markTyped, pop, push } from "./history.ts";
import { notify } from "./notice.ts";
import { frame, frameOf, go, index, jump, lastIndex, play } from "./playback.ts";
import type { Comparison, Mode, Scenario } from "./scenario.ts";
import { isStale, mode, scenario, solved } from "./solved.ts";
import { isAiming, mismatch, pointed, resetLens } from "./view.ts";

/** The text last left in each puzzle's tab. */
const drafts = stored("drafts", (saved) => ({ texts: fieldsOf(saved.texts) }));

function keepDraft({ id }: Puzzle, text: string): void {
  if (!isVisiting.value && text.trim())
    drafts.value = { texts: { ...drafts.value.texts, [id]: text } };
}

export function change(fields: Partial<Scenario>, position = 0): void {
  batch(() => {
    scenario.value = { ...scenario.value, comparison: undefined, ...fields };
    mismatch.value = undefined;
    jump(position);
  });
}

export function remember(): void {
  push(scenario.value);
}

export function undo(): void {
  batch(() => {
    const previous = pop();
    if (!previous) return;
    change({ ...previous, mode: scenario.value.mode, comparison: undefined });
    if (isAiming.value) jump(lastIndex.value);
  });
}

export function type(text: string): void {
  const before = scenario.value.text;
  // A browser may report one insertion once for each of its lines.
  if (text === before) return;
  const puzzle = isStale.value ? undefined : solved.value.puzzle;
  markTyped();
  change({ text, moves: "" });
  // A text that only grows may pass for another puzzle on its way, and has lost nothing.
  if (puzzle && !text.startsWith(before) && (isStale.value || solved.value.puzzle !== puzzle))
    keepDraft(puzzle, before);
}

/** Puts another text in the box. Undo brings the old one back. */
export function open(text: string, fields: Partial<Scenario> = {}): void {
  batch(() => {
    keepDraft(solved.value.puzzle, scenario.value.text);
    remember();
    change({ text, variant: undefined, case: 0, moves: "", ...fields });
    pointed.value = undefined;
    resetLens();
    if (isAiming.value) jump(lastIndex.value);
  });
}

export function choosePuzzle(puzzle: Puzzle): void {
  if (puzzle === solved.value.puzzle && !isStale.value) return;
  batch(() => {
    const draft = textOf(drafts.value.texts[puzzle.id]);
    open(puzzle.examples[0]?.text ?? "");
    // The example is solved first, to stand in for a draft that was left broken.
    if (solved.value.puzzle === puzzle && draft?.trim()) change({ text: draft });
  });
}

/** Keeps the text if it fits the variant, and otherwise opens an example that does. */
export function chooseVariant(variant: string): void {
  const fits = (): boolean => !isStale.value && solved.value.solution.variant === variant;
  batch(() => {
    change({ variant });
    if (fits()) return;
    open("", { variant });
    for (const { text } of puzzleOf(variant).examples) {
      change({ text });
      if (fits()) return;
    }
  });
}

export function chooseMode(next: Mode): void {
  batch(() => {
    change({ mode: next });
    pointed.value = undefined;
    if (next === "play") jump(lastIndex.value);
  });
}

/** Plays the run, or sets it beside a mistake's from just before they part. */
export function watch(comparison?: Comparison): void {
  batch(() => {
    change({ mode: "watch", comparison });
    const { solution, mistaken } = solved.value;
    if (!mistaken) return play();
    const parting = Math.min(solution.partsFrom(mistaken), lastIndex.value);
    jump(parting - 1);
    go(parting);
  });
}

/** Tilts from the step on show, dropping any later ones. A tilt that moves nothing is not made. */
export function tilt(letter: string): void {
  const standing = solved.value.solution.standing(index.value);
  if (!standing || standing.isOver || isStale.value) return;
  batch(() => {
    const before = scenario.value;
    change({ moves: standing.moves + letter }, index.value);
    if (frameOf(solved.value.solution, lastIndex.value).board !== frame.value.board)
      return go(lastIndex.value);
    change(before, index.value);
    notify(words.value.play.stuck);
  });
}

export function takeBackTilt(): void {
  if (index.value === 0) return;
  const moves = solved.value.solution.standing(index.value - 1)?.moves ?? "";
  change({ moves }, index.value - 1);
}

/** Uses a tool on a cell. `opensStroke` makes this the point that undo returns to. */
export function paint(tool: string, cell: Cell, opensStroke: boolean): boolean {
  const text = isStale.value ? undefined : solved.value.solution.painted(tool, cell);
  if (text === undefined) return false;
  if (opensStroke) remember();
  // An edit can take away what told the variant from its twin.
  change({ text, moves: "", variant: solved.value.solution.variant });
  return true;
}

export function cast(cell: Cell): void {
  const end = lastIndex.value;
  batch(() => {
    if (mode.value !== "play" || !paint("play", cell, true)) return;
    jump(end);
    play();
  });
}
