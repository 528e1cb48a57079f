/** Puts a followed program on the stage, and moves about in it. */

import { batch, computed, signal } from "@preact/signals";
import { type Cell, type Playback, puzzleOf, solve } from "../../engine/index.ts";
import { notify } from "../../state/notice.ts";
import { index, jump } from "../../state/playback.ts";
import { guest } from "../../state/staged.ts";
import { resetView } from "../../state/view.ts";
import type { Following } from "./state.ts";
import { followWords } from "./words.ts";

type Shown = { of: Following; playback: Playback; byLine: boolean };

export const shown = signal<Shown | undefined>(undefined);

/** How many of the program's statements have run at the step on show. */
export const tick = computed((): number => {
  const now = shown.value;
  return (now?.byLine ? index.value : now?.playback.steps[index.value]?.tick) ?? 0;
});

export const isAtParting = computed(
  () => !shown.value?.byLine && index.value === shown.value?.of.followed.parting?.step,
);

function replace(next: Shown | undefined): void {
  const last = guest.peek();
  shown.value = next;
  guest.value = next && runsOf(next);
  last?.solution.free();
  last?.mistaken?.free();
}

function runsOf({ of: { followed, variant }, playback, byLine }: Shown): typeof guest.value {
  const source = { text: followed.input, options: { variant } };
  const side = (own: boolean) =>
    solve(source.text, { variant, program: { playback, byLine, own } });
  const [solution, mistaken] = [side(false), side(true)];
  const { steps } = solution;
  return {
    solution,
    mistaken,
    source,
    steps,
    overview: solution.overview(),
    puzzle: puzzleOf(variant),
  };
}

/** Opens at the parting, or else at the start. Returns the way to take it off again. */
export function stage(of: Following, playback: Playback): () => void {
  batch(() => {
    replace({ of, playback, byLine: false });
    resetView();
    goToParting();
  });
  return () => {
    if (shown.peek()?.of !== of) return;
    batch(() => {
      replace(undefined);
      resetView();
      jump(0);
    });
  };
}

function goToTick(to: number, byLine: boolean): void {
  const now = shown.value;
  if (!now) return;
  const { steps } = now.playback;
  batch(() => {
    if (now.byLine !== byLine) replace({ ...now, byLine });
    const next = steps.findIndex((step) => step.tick >= to);
    jump(byLine ? to : next < 0 ? steps.length - 1 : next);
  });
}

export function stepByLine(byLine: boolean): void {
  goToTick(tick.value, byLine);
}

export function goToParting(): void {
  const now = shown.value;
  const step = now?.of.followed.parting?.step ?? 0;
  jump(now?.byLine ? (now.playback.steps[step]?.tick ?? 0) : step);
}

export function goToLastWrite(cell: Cell): void {
  const written = guest.value?.mistaken?.lastWrite(index.value, cell);
  if (written === undefined) notify(followWords.value.unwritten);
  else goToTick(written, true);
}
