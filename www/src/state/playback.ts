/** The player on what is staged: its position, the moment to paint, and its clock. */

import { computed, effect, signal } from "@preact/signals";
import { reducesMotion, settings } from "../base/settings.ts";
import { type Beat, type Cue, type Frame, type Solution, step } from "../engine/index.ts";
import {
  advance,
  needsClock,
  paused,
  played,
  released,
  restingAt,
  scrubbed,
  stepped,
} from "./player.ts";
import { isStageStale, staged } from "./staged.ts";

/** Time to read a beat in which the board does not move. */
const STILL_SECONDS = 1.3;

export type Moment = { step: number; time: number };

type Shot = Pick<Beat, "step" | "cue">;

/** What a chapter shows with the board, which a figure of it shows too. */
export type Scenery = { tree?: "queue" | "stack"; rulersAt?: number };

/** A lesson's own way through a run, in beats. */
type Reel = {
  solution: Solution;
  length: number;
  scenery: Scenery;
  shot(at: number): Shot;
  /** Nothing, for a step that the chapter passes over. */
  beatOf(step: number): number | undefined;
};

export const reel = signal<Reel | undefined>(undefined);
/** A reel counts only while its run is on show. */
export const liveReel = computed(() =>
  reel.value?.solution === staged.value.solution ? reel.value : undefined,
);

const player = signal(restingAt(0));

export const isPlaying = computed(() => player.value.state === "playing");
export const lastIndex = computed(() => staged.value.steps - 1);
/** The controls count positions: a reel's beats, or else the run's steps. */
export const lastPosition = computed(
  () => (liveReel.value ?? { length: staged.value.steps }).length - 1,
);
export const position = computed(() => Math.min(player.value.position, lastPosition.value));
/** The run's step at that position. */
export const index = computed(() => shotAt(position.value).step);

/** With reduced motion the player keeps the same time, and only the picture skips ahead. */
export const head = computed(() =>
  reducesMotion.value ? position.value : Math.min(player.value.head, lastPosition.value),
);

/** What to paint right now. */
export const moment = computed((): Moment => {
  const towards = Math.ceil(head.value);
  const { step, cue } = shotAt(towards);
  return { step, time: timeIn(cue, 1 - (towards - head.value)) };
});

export const frame = computed(() => frameOf(staged.value.solution, index.value));

/** The time of the step that a beat shows, so far through the beat. */
export function timeIn(cue: Cue | undefined, share: number): number {
  return { before: 0, during: share, after: 1 }[cue ?? "during"];
}

function shotAt(at: number): Shot {
  const { step, cue } = liveReel.value?.shot(at) ?? { step: at, cue: "during" };
  return { step: Math.min(step, lastIndex.value), cue };
}

/** The position that shows a step of the run, if one does. */
export function positionOf(step: number): number | undefined {
  return liveReel.value ? liveReel.value.beatOf(step) : step;
}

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
  player.value = restingAt(Math.max(0, to));
}

/** Goes there, with an animation if it is a neighbouring step. */
export function go(to: number): void {
  if (isStageStale.value || to < 0 || to > lastPosition.value) return;
  player.value = stepped(player.value, to);
}

export function play(): void {
  if (isStageStale.value || lastPosition.value === 0) return;
  player.value = played(player.value, lastPosition.value);
}

export function togglePlay(): void {
  if (isPlaying.value) player.value = paused(player.value);
  else play();
}

export function scrub(to: number): void {
  player.value = scrubbed(reducesMotion.value ? Math.round(to) : to);
}

export function release(): void {
  player.value = released(player.value);
}

function secondsTo(at: number): number {
  const { step, cue } = shotAt(at);
  return cue === "during" ? secondsOf(staged.value.solution, step) : STILL_SECONDS;
}

const isClockOn = computed(() => needsClock(player.value));

effect(() => {
  if (!isClockOn.value) return;
  let then = performance.now();
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    const seconds = (Math.max(0, now - then) / 1000) * settings.value.speed;
    then = now;
    player.value = advance(player.value, seconds, { last: lastPosition.value, secondsTo });
  });
  return () => cancelAnimationFrame(request);
});
