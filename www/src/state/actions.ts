/** Choosing what to look at. */

import { batch } from "@preact/signals";
import { fieldsOf } from "../base/fields.ts";
import { inWorker, type Puzzle, puzzleOf, type Source } from "../engine/index.ts";
import { sayError } from "../words/index.ts";
import { change, open, place, stepInput, switchTo } from "./input.ts";
import { notify } from "./notice.ts";
import { go, jump, lastIndex, play } from "./playback.ts";
import type { Comparison, Mode } from "./scenario.ts";
import { isStale, scenario, solved } from "./solved.ts";
import { exampleFor, variantOfText } from "./solving.ts";
import { inputs } from "./texts/journals.ts";
import { isInputOpen, pointed, resetView } from "./view.ts";

export function choosePuzzle(puzzle: Puzzle): void {
  const shows = (): boolean => solved.value.puzzle === puzzle && scenario.value.text.trim() !== "";
  if (shows()) return;
  batch(() => {
    switchTo(puzzle.id);
    if (!scenario.value.text.trim()) stepInput(false);
    if (!shows()) open(puzzle.examples[0]?.text ?? "");
  });
}

/** Keeps the text if it fits. If not, an example stands in, until a variant that fits is chosen. */
export function chooseVariant(variant: string): void {
  const puzzle = puzzleOf(variant);
  const fits = (text: string): boolean =>
    variantOfText({ ...scenario.value, text, variant }) === variant;
  batch(() => {
    if (solved.value.puzzle !== puzzle) choosePuzzle(puzzle);
    const displaced = inputs.neighbour(place.value, false);
    const { standsIn } = inputs.current(place.value).details;
    if (standsIn && displaced && fits(displaced.text)) stepInput(false);
    if (isStale.value || fits(scenario.value.text)) return change({ variant });
    open(exampleFor(puzzle, { ...scenario.value, variant }).text, { variant });
    inputs.revise(place.value, { standsIn: true });
  });
}

export function chooseCase(index: number): void {
  batch(() => {
    change({ case: index, moves: "" });
    resetView();
  });
}

export function chooseMode(mode: Mode): void {
  batch(() => {
    if (mode === "learn") endDetour();
    change({ mode });
    pointed.value = undefined;
    isInputOpen.value = false;
  });
}

/** A lesson shows a mistake on an input of its own, and going back restores the user's. */
export function beginDetour(text: string): void {
  const detour = { displaces: text !== scenario.value.text };
  open(text, { variant: solved.value.solution.variant });
  inputs.revise(place.value, { detour });
}

export function isOnDetour(): boolean {
  return inputs.current(place.value).details.detour !== undefined;
}

function endDetour(): void {
  const { displaces } = fieldsOf(inputs.current(place.value).details.detour);
  inputs.revise(place.value, { detour: undefined });
  if (displaces) stepInput(false);
}

export function watch(): void {
  batch(() => {
    change({ mode: "watch" });
    play();
  });
}

/** Sets the run beside a mistake's, and plays the step at which they part. */
export async function compare(comparison: Comparison): Promise<void> {
  const [before, { text, options }] = [scenario.value, solved.value.source];
  const side = (mistaken: boolean): Source => ({
    text,
    options: { ...options, contrast: { ...comparison, mistaken } },
  });
  try {
    const step = await inWorker((calls) => calls.partingStep(side(false), side(true)));
    if (scenario.value !== before) return;
    batch(() => {
      change({ mode: "watch", comparison });
      const parting = Math.min(step, lastIndex.value);
      jump(parting - 1);
      go(parting);
    });
  } catch (error) {
    notify(sayError(error));
  }
}
