/** The position in the run, and the clock that animates a move to the next or the previous step. */

import { batch, computed, signal } from "@preact/signals";
import { reducesMotion, settings } from "../base/settings.ts";
import { type Beat, type Frame, type Solution, step } from "../engine/index.ts";
import { isStageStale, staged } from "./staged.ts";

/** A breath between steps, at normal speed. */
const REST_SECONDS = 0.25;
/** Time to read a beat in which the board does not move. */
const STILL_SECONDS = 1.3;

export type Moment = { step: number; time: number };

type Shot = Pick<Beat, "step" | "cue">;

/** What a chapter shows with the board, which a figure of it shows too. */
export type Scenery = { tree?: "queue" | "stack"; rulersAt?: number };

/** A lesson's own way through a run, in beats. It counts only while that run is on show. */
export const reel = signal<
  { solution: Solution; length: number; scenery: Scenery; shot(at: number): Shot } | undefined
>(undefined);
export const liveReel = computed(() =>
  reel.value?.solution === staged.value.solution ? reel.value : undefined,
);

function shotAt(at: number): Shot {
  return liveReel.value?.shot(at) ?? { step: at, cue: "during" };
}

const wanted = signal(0);
const animation = signal<Moment | undefined>(undefined);
let request = 0;

export const isPlaying = signal(false);
export const lastIndex = computed(() => staged.value.steps - 1);
/** The controls count positions: a reel's beats, or else the run's steps. */
export const lastPosition = computed(
  () => (liveReel.value ?? { length: staged.value.steps }).length - 1,
);
export const position = computed(() => Math.min(wanted.value, lastPosition.value));
/** The run's step at that position. */
export const index = computed(() => Math.min(shotAt(position.value).step, lastIndex.value));

/** What to paint right now. */
export const moment = computed(
  (): Moment =>
    animation.value ?? { step: index.value, time: shotAt(position.value).cue === "before" ? 0 : 1 },
);

export const frame = computed(() => frameOf(staged.value.solution, index.value));

/** Of two runs side by side, the shorter waits at its end. */
export function within(solution: Solution, { step, time }: Moment): Moment {
  return step < solution.steps ? { step, time } : { step: solution.steps - 1, time: 1 };
}

export function stepOf(solution: Solution, at: number): number {
  return Math.min(at, solution.steps - 1);
}

export function frameOf(solution: Solution, at: number): Frame {
  return step(solution, stepOf(solution, at));
}

export function secondsOf(solution: Solution, at: number): number {
  return solution.labels(at, at + 1)[0]?.seconds ?? 1;
}

/** Goes straight there, and stops. */
export function jump(to: number): void {
  cancelAnimationFrame(request);
  batch(() => {
    wanted.value = Math.max(0, to);
    animation.value = undefined;
    isPlaying.value = false;
  });
}

/** Goes there, with an animation if it is a neighbouring step. */
export function go(to: number): void {
  const from = position.value;
  if (isStageStale.value || to < 0 || to > lastPosition.value) return;
  batch(() => {
    jump(to);
    if (Math.abs(to - from) === 1) animate(Math.max(from, to), to > from);
  });
}

export function skipGroup(forwards: boolean): void {
  const { solution, steps } = staged.value;
  if (lastPosition.value !== steps - 1) go(forwards ? lastPosition.value : 0);
  else go(solution.nextGroup(stepOf(solution, position.value), forwards));
}

export function play(): void {
  if (isStageStale.value || lastPosition.value === 0) return;
  batch(() => {
    if (position.value === lastPosition.value) jump(0);
    go(position.value + 1);
    isPlaying.value = true;
  });
}

export function togglePlay(): void {
  if (isPlaying.value) isPlaying.value = false;
  else play();
}

function animate(at: number, forwards: boolean): void {
  const { step, cue } = shotAt(at);
  const isStill = cue === "before";
  const seconds = isStill
    ? STILL_SECONDS
    : secondsOf(staged.value.solution, step) * (forwards ? 1 : 0.6);
  let elapsed = 0;
  let then = performance.now();
  const tick = (now: number): void => {
    elapsed += (Math.max(0, now - then) / 1000) * settings.value.speed;
    then = now;
    const share = reducesMotion.value || isStill ? 1 : elapsed / seconds;
    animation.value = share < 1 ? { step, time: forwards ? share : 1 - share } : undefined;
    const goesOn = isPlaying.value && position.value < lastPosition.value;
    if (goesOn ? elapsed < seconds + REST_SECONDS : share < 1)
      request = requestAnimationFrame(tick);
    else if (goesOn) play();
    else isPlaying.value = false;
  };
  tick(then);
}
