/** What is on the stage, and so in a figure: one run or two, a lesson, or someone's program. */

import { type Beat, type Diagram, type Ink, inWorker, type Solution } from "../../engine/index.ts";
import { groupAt } from "../../state/groups.ts";
import { index, liveReel } from "../../state/playback.ts";
import { mode, scenario } from "../../state/solved.ts";
import { guest, staged } from "../../state/staged.ts";
import { say, words } from "../../words/index.ts";
import { shareWords } from "../words.ts";

/** Of positions, as the controls count them, with both ends. */
export type Range = { from: number; to: number };

export type Side = { run: Solution; tag?: { name: string; ink: Ink } };

export type Subject = {
  /** Each has a board. */
  sides: [Side, ...Side[]];
  /** The runs that have a diagram and a caption too. */
  told: [Solution, ...Solution[]];
  diagram: Diagram | undefined;
  isLesson?: boolean;
};

/** One position: a step, with the name of the cast or layer that it is in, or a lesson's beat. */
export type Shot = { step: number; group?: string; beat?: Beat };

export function hasBoard(): boolean {
  return mode.value !== "check" || guest.value !== undefined;
}

export function subjectOnStage(): Subject {
  const { solution: right, mistaken: other } = staged.value;
  const tagged = (run: Solution, name: string, ink: Ink): Side => ({ run, tag: { name, ink } });
  const alone: Subject = { sides: [{ run: right }], told: [right], diagram: right.diagram() };
  if (mode.value === "learn")
    return { ...alone, diagram: liveReel.value?.scenery.tree && "tree", isLesson: true };
  if (!other) return alone;
  if (guest.value) {
    const t = shareWords.value;
    const sides: Subject["sides"] = [
      tagged(other, t.own, "accent"),
      tagged(right, t.right, "green"),
    ];
    return { sides, told: [other], diagram: other.diagram() };
  }
  const t = words.value.board;
  const sides: Subject["sides"] = [
    tagged(right, t.right, "green"),
    tagged(other, t.mistaken, "red"),
  ];
  return { ...alone, sides, told: [right, other] };
}

/** The cast, layer or ring that the current step is in, from the board before it. */
export function groupOnShow(): (Range & { name: string }) | undefined {
  // A lesson counts beats, and not steps.
  const group = liveReel.value ? undefined : groupAt(Math.max(index.value, 1));
  return group && { name: say(group.name), from: Math.max(group.first - 1, 0), to: group.last };
}

export async function shotsOf({ from, to }: Range, signal: AbortSignal): Promise<Shot[]> {
  const length = to - from + 1;
  if (liveReel.value) {
    const [{ source }, { chapter }] = [staged.value, scenario.value];
    const script = await inWorker((calls) => calls.script(source, chapter, from, length), signal);
    return script.beats.map((beat) => ({ step: beat.step, beat }));
  }
  return Array.from({ length }, (_, offset) => {
    const group = groupAt(from + offset);
    return { step: from + offset, group: group && say(group.name) };
  });
}
