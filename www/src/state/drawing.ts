/** Changing the text by pointing at the board. */

import { batch } from "@preact/signals";
import type { Cell, Size } from "../engine/index.ts";
import { words } from "../words/index.ts";
import { currentGroup } from "./groups.ts";
import { place, write } from "./input.ts";
import { notify } from "./notice.ts";
import { index, jump, play } from "./playback.ts";
import { isStale, scenario, solved } from "./solved.ts";
import { inputs } from "./texts/journals.ts";
import { chosenTool, isMidMove } from "./view.ts";

/** One step of undo, however many cells it crosses. */
export type Stroke = { paint(cell: Cell): void; end(): void; cancel(): void };

/** Returns whether that changed anything. */
function draw(text: string | undefined, way: "drawn" | "drawing" = "drawn"): boolean {
  if (text === undefined || text === scenario.value.text || isStale.value) return false;
  // An edit can take away what told the variant from its twin.
  write(text, way, { variant: solved.value.solution.variant });
  return true;
}

/** Only the start can be drawn on, so at a later step this goes back there, and draws nothing. */
export function beginStroke(from: Cell): Stroke | undefined {
  if (index.value > 0) {
    jump(0);
    notify(words.value.draw.backToStart);
    return undefined;
  }
  const before = scenario.value.text;
  const tool = solved.value.solution.toolAt(from, chosenTool.value);
  let way: "drawn" | "drawing" = "drawn";
  const end = (): void => inputs.close(place.value);
  return {
    paint(cell) {
      if (draw(solved.value.solution.painted(tool, cell), way)) way = "drawing";
    },
    end,
    cancel() {
      draw(before, way);
      end();
    },
  };
}

/** The keyboard has no drag, so there the tool in hand is used as it is. */
export function paintCell(cell: Cell): void {
  if (index.value > 0) beginStroke(cell);
  else draw(solved.value.solution.painted(chosenTool.value, cell));
}

export function resize(size: Size): void {
  draw(solved.value.solution.resized(size));
}

/** Makes the move that ends on a cell, after the move on show and in place of any later ones. */
export function playCell(cell: Cell): void {
  const { number = 0, last = 0 } = currentGroup.value ?? {};
  const text = solved.value.solution.played(number, cell);
  if (text === undefined) return;
  if (isMidMove.value) {
    jump(last);
    notify(words.value.play.finishedFirst);
    return;
  }
  batch(() => {
    if (draw(text)) inputs.revise(place.value, { isPlayed: true });
    jump(last);
    play();
  });
}

/** In Play, undo and redo go only through the texts that playing has made. */
export function canStepPlayed(forwards: boolean): boolean {
  const next = inputs.neighbour(place.value, forwards);
  const later = forwards ? next : inputs.current(place.value);
  return next !== undefined && later?.details.isPlayed === true;
}
