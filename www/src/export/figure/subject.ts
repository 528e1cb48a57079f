/** What is on the stage, and so in a figure: one run or two, a lesson, or someone's program. */

import { type Beat, type Diagram, type Ink, inWorker, type Solution } from "../../engine/index.ts";
import { index, liveReel, stepOf } from "../../state/playback.ts";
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

function headingAt(step: number): string | undefined {
  const heading = staged.value.solution.labels(step, step + 1)[0]?.heading;
  return heading && say(heading);
}

function groupStart(at: number): number {
  const { solution } = staged.value;
  const step = stepOf(solution, at);
  return headingAt(step) ? step : solution.nextGroup(step, false);
}

/** The cast, layer or ring that the current step is in, from the board before it. */
export function currentGroup(): (Range & { name: string }) | undefined {
  const { solution, steps } = staged.value;
  const first = groupStart(Math.max(index.value, 1));
  const name = headingAt(first);
  // A lesson counts beats, and not steps.
  if (!name || liveReel.value) return undefined;
  const next = solution.nextGroup(first, true);
  const to = next > first && headingAt(next) ? next - 1 : steps - 1;
  return { name, from: Math.max(first - 1, 0), to };
}

export async function shotsOf({ from, to }: Range, signal: AbortSignal): Promise<Shot[]> {
  const length = to - from + 1;
  if (liveReel.value) {
    const [{ source }, { chapter }] = [staged.value, scenario.value];
    const script = await inWorker((calls) => calls.script(source, chapter, from, length), signal);
    return script.beats.map((beat) => ({ step: beat.step, beat }));
  }
  let group = headingAt(groupStart(from));
  return Array.from({ length }, (_, offset) => {
    group = headingAt(from + offset) ?? group;
    return { step: from + offset, group };
  });
}
