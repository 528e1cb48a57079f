/** The groups that the staged run's steps come in: a cast, a layer of a search, a ring. */

import { computed } from "@preact/signals";
import type { Words } from "../engine/index.ts";
import { go, index, lastIndex, lastPosition, position, positionOf } from "./playback.ts";
import { staged } from "./staged.ts";

/** `number` counts from 1. `first` and `last` are steps. */
export type Group = { number: number; name: Words; first: number; last: number };

/** The first step of each. */
export const groupStarts = computed(() => [...staged.value.solution.groupStarts()]);

export function groupAt(step: number): Group | undefined {
  const at = groupStarts.value.findLastIndex((start) => start <= step);
  const [first, next] = [groupStarts.value[at], groupStarts.value[at + 1]];
  if (first === undefined) return undefined;
  const name = staged.value.solution.labels(first, first + 1)[0]?.heading;
  return name && { number: at + 1, name, first, last: next ? next - 1 : lastIndex.value };
}

export const currentGroup = computed(() => groupAt(index.value));

export function skipGroup(forwards: boolean): void {
  const stops = groupStarts.value.flatMap((start) => positionOf(start) ?? []);
  if (forwards) go(stops.find((stop) => stop > position.value) ?? lastPosition.value);
  else go(stops.findLast((stop) => stop < position.value) ?? 0);
}
