/**
 * Playback as a state machine. It has no clock of its own: `advance` is told how much time has gone.
 *
 *     resting ──play──▶ playing ──pause──▶ stepping ──arrives──▶ resting
 *        any ──scrub──▶ scrubbing ──release──▶ stepping
 */

export type Player = {
  state: "resting" | "stepping" | "playing" | "scrubbing";
  /** Where the picture is: 2.25 is a quarter of the way from position 2 to position 3. */
  head: number;
  /** The position that the controls and the sentence show. */
  position: number;
  /** In playing, the seconds since the head arrived at that position. */
  waited: number;
};

export type Timing = { last: number; secondsTo(position: number): number };

/** A breath between steps. */
const REST_SECONDS = 0.25;
/** Going back takes this share of the time. */
const BACKWARDS = 0.6;

export function restingAt(position: number): Player {
  return { state: "resting", head: position, position, waited: 0 };
}

/** Moves to a neighbouring position, and jumps to any other. */
export function stepped({ head, position }: Player, to: number): Player {
  if (Math.abs(to - position) !== 1) return restingAt(to);
  const isTurningBack = Math.abs(to - head) < 1;
  return { state: "stepping", head: isTurningBack ? head : position, position: to, waited: 0 };
}

/** At the end, it starts again. */
export function played({ head, position }: Player, last: number): Player {
  const from = position >= last && head >= last ? 0 : head;
  return { state: "playing", head: from, position: Math.floor(from) + 1, waited: 0 };
}

/** The step that has begun is played to its end. */
export function paused(player: Player): Player {
  return { ...player, state: "stepping" };
}

export function scrubbed(head: number): Player {
  return { state: "scrubbing", head, position: Math.ceil(head), waited: 0 };
}

export function released(player: Player): Player {
  if (player.state !== "scrubbing") return player;
  return { ...player, state: "stepping", position: Math.round(player.head) };
}

export function needsClock({ state }: Player): boolean {
  return state === "stepping" || state === "playing";
}

export function advance(player: Player, seconds: number, timing: Timing): Player {
  const { state, head, position, waited } = player;
  if (!needsClock(player)) return player;
  if (position > timing.last) return restingAt(timing.last);
  if (head < position) {
    return { ...player, head: Math.min(head + seconds / timing.secondsTo(position), position) };
  }
  if (head > position) {
    const whole = BACKWARDS * timing.secondsTo(position + 1);
    return { ...player, head: Math.max(head - seconds / whole, position) };
  }
  if (state === "stepping" || position === timing.last) return restingAt(position);
  if (waited + seconds < REST_SECONDS) return { ...player, waited: waited + seconds };
  return played(player, timing.last);
}
