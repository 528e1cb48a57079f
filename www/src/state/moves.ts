/** Playing by hand, a direction at a time. The moves are no part of the text, and have their own undo. */

import { batch, computed, signal } from "@preact/signals";
import { revealAnswer } from "./hidden-answer.ts";
import { change } from "./input.ts";
import { frame, frameOf, go, index, jump, lastIndex, play } from "./playback.ts";
import { isStale, scenario, solved } from "./solved.ts";

const MOST_UNDOS = 200;

/** The moves as they were before and after those on show, for one case. */
const history = signal({ of: "", past: [] as string[], future: [] as string[] });
const game = computed(() => `${scenario.value.case} ${scenario.value.text}`);
const timeline = computed(() =>
  history.value.of === game.value ? history.value : { past: [], future: [] },
);

/** A remark is for one position, and goes once that has changed. */
const remarked = signal<{ kind: "hint" | "stuck"; for: object; at: number } | undefined>(undefined);

export const remark = computed(() => {
  const last = remarked.value;
  return last?.for === scenario.value && last.at === index.value ? last.kind : undefined;
});

function makeRemark(kind: "hint" | "stuck"): void {
  remarked.value = { kind, for: scenario.value, at: index.value };
}

export function askForHint(): void {
  revealAnswer();
  makeRemark("hint");
}

function setMoves(moves: string, past: string[], future: string[]): void {
  batch(() => {
    history.value = { of: game.value, past: past.slice(-MOST_UNDOS), future };
    change({ moves });
  });
}

/** Plays what is new in them. */
export function enterMoves(moves: string): void {
  const before = scenario.value.moves;
  if (moves === before) return;
  batch(() => {
    setMoves(moves, [...timeline.value.past, before], []);
    if (before.startsWith(moves)) return;
    const isOneMore = moves.slice(0, -1) === before;
    jump(isOneMore ? before.length : 0);
    if (isOneMore) go(lastIndex.value);
    else play();
  });
}

/** Moves on from the step on show, dropping any later ones. A move that does nothing is not made. */
export function move(letter: string): void {
  const [at, before] = [index.value, scenario.value.moves];
  const standing = solved.value.solution.standing(at);
  if (!standing || standing.isOver || isStale.value) return;
  const { board } = frame.value;
  const moves = standing.moves + letter;
  batch(() => {
    change({ moves });
    const isStuck = frameOf(solved.value.solution, lastIndex.value).board === board;
    if (isStuck) change({ moves: before });
    else history.value = { of: game.value, past: [...timeline.value.past, before], future: [] };
    jump(at);
    if (isStuck) makeRemark("stuck");
    else go(at + 1);
  });
}

/** After a reload there is no past, and undo takes back one move. */
function movesAfter(forwards: boolean): string | undefined {
  const { past, future } = timeline.value;
  const { moves } = scenario.value;
  return forwards ? future.at(-1) : (past.at(-1) ?? (moves ? moves.slice(0, -1) : undefined));
}

export function canStepMoves(forwards: boolean): boolean {
  return movesAfter(forwards) !== undefined;
}

export function stepMoves(forwards: boolean): void {
  const { past, future } = timeline.value;
  const { moves } = scenario.value;
  const next = movesAfter(forwards);
  if (next === undefined) return;
  if (forwards) setMoves(next, [...past, moves], future.slice(0, -1));
  else setMoves(next, past.slice(0, -1), [...future, moves]);
}
