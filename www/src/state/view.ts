/** How the board is being looked at. Of this, only the cell numbers are saved or shared. */

import { computed, signal } from "@preact/signals";
import { configure, isDark, settings } from "../base/settings.ts";
import type { Cell, Point, View } from "../engine/index.ts";
import { currentGroup } from "./groups.ts";
import { fragment, isEmbedded } from "./link.ts";
import { index, isPlaying, liveReel, moment } from "./playback.ts";
import { mode, solved } from "./solved.ts";
import { staged } from "./staged.ts";

/** Up to this many cells across, the whole board is legible anywhere. */
const LEGIBLE_CELLS = 11;
/** More outlines than this would hide the board. */
const MOST_MARKED = 60;
/** The share of the picture that stays between the keyboard's cursor and its edge. */
const CURSOR_MARGIN = 0.2;
const ORIGIN: Point = { x: 0, y: 0 };

export const pointed = signal<Cell | undefined>(undefined);
/** A node of a tree that is pointed at, whose board shows in place of the current step's. */
export const pointedStep = signal<number | undefined>(undefined);
/** Whether the input has been unfolded, in a mode that folds it away. */
export const isInputOpen = signal(false);
export const tool = signal<string | undefined>(undefined);

/** The height of the board's picture over its width, which settles what a zoom leaves in sight. */
export const boardShape = signal(1);

/** An embed starts as its author had it, whatever its reader's own setting. */
const embedNumbers = signal(fragment().has("numbers"));
export const showsNumbers = computed(() =>
  isEmbedded ? embedNumbers.value : settings.value.numbers,
);

export function toggleNumbers(): void {
  if (isEmbedded) embedNumbers.value = !showsNumbers.value;
  else configure({ numbers: !showsNumbers.value });
}

/** `pan` is in picture widths and heights, so that it outlasts a resize. */
const lens = signal({ zoom: 1, pan: ORIGIN });

/** Where a diagram was scrolled by hand. At another step it follows the action again. */
const scrolled = signal<{ at: number; step: number } | undefined>(undefined);

const mostZoom = computed(() => {
  const { rows, columns } = staged.value.overview.size;
  return Math.max(rows, columns) > LEGIBLE_CELLS ? Math.max(rows, columns) / 6 : 1;
});

export const canZoom = computed(() => mostZoom.value > 1);
export const zoom = computed(() => Math.min(lens.value.zoom, mostZoom.value));
export const isAiming = computed(
  () => mode.value === "play" && solved.value.puzzle.play === "cells",
);

export const isTilting = computed(() => mode.value === "play" && !isAiming.value);

/** What pointers and keys do to the puzzle. An embed is only for looking at. */
export const handsOn = computed(() => {
  if (isEmbedded) return undefined;
  return mode.value === "draw" ? "draw" : mode.value === "play" && solved.value.puzzle.play;
});

/** Whether the player has stopped inside a move, where the board is none to make another on. */
export const isMidMove = computed(
  () => !isPlaying.value && index.value !== (currentGroup.value?.last ?? index.value),
);

/** The cells in which two runs side by side differ at a step. */
export function differencesAt(step: number): Cell[] {
  const { solution, mistaken } = staged.value;
  const cells = mistaken ? solution.differences(mistaken, step) : [];
  return cells.length <= MOST_MARKED ? cells : [];
}

const differences = computed(() => differencesAt(index.value));

function markedCells(): Cell[] {
  return moment.value.time === 1 ? differences.value : [];
}

export const chosenTool = computed((): string => {
  const tools = solved.value.puzzle.drawing?.tools ?? [];
  return (tools.find(({ id }) => id === tool.value) ?? tools[0])?.id ?? "";
});

/** Zooms by `factor` about a point measured from the picture's centre, and then pans. */
export function moveLens(factor: number, about: Point = ORIGIN, by: Point = ORIGIN): void {
  const next = clamp(zoom.value * factor, 1, mostZoom.value);
  const reach = (next - 1) / 2;
  const axis = (name: keyof Point): number => {
    const moved =
      about[name] + (lens.value.pan[name] - about[name]) * (next / zoom.value) + by[name];
    return clamp(moved, -reach, reach);
  };
  lens.value = { zoom: next, pan: { x: axis("x"), y: axis("y") } };
}

export function resetLens(): void {
  lens.value = { zoom: 1, pan: ORIGIN };
}

export function scrollDiagram(at: number): void {
  pointed.value = undefined;
  scrolled.value = { at, step: index.value };
}

/** For another board. */
export function resetView(): void {
  pointed.value = undefined;
  pointedStep.value = undefined;
  scrolled.value = undefined;
  resetLens();
}

/** Moves the keyboard's cursor on a picture of this size, and pans to keep it in sight. */
export function movePointer(down: number, right: number, width: number, height: number): void {
  const { solution, overview } = staged.value;
  const { rows, columns } = overview.size;
  const view = viewOf(false, width, height);
  const middle = solution.spot(0, view, width / 2, height / 2);
  const { row, column } =
    pointed.value ??
    (middle?.kind === "cell" ? middle.at : { row: rows >> 1, column: columns >> 1 });
  pointed.value = {
    row: clamp(row + down, 0, rows - 1),
    column: clamp(column + right, 0, columns - 1),
  };
  const pixel = solution.pixelOf(pointed.value, view);
  const back = (share: number): number => clamp(share, CURSOR_MARGIN, 1 - CURSOR_MARGIN) - share;
  if (pixel) moveLens(1, ORIGIN, { x: back(pixel.x / width), y: back(pixel.y / height) });
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function viewOf(diagram: boolean, width: number, height: number, step = index.value): View {
  const { x, y } = zoom.value > 1 ? lens.value.pan : ORIGIN;
  return {
    diagram,
    width,
    height,
    zoom: zoom.value,
    pan: { x: x * width, y: y * height },
    scroll: diagram && scrolled.value?.step === step ? scrolled.value.at : undefined,
    dark: isDark.value,
    numbers: showsNumbers.value,
    ruled: liveReel.value?.scenery.rulersAt !== undefined,
    pointed: pointed.value,
    aiming: handsOn.value === "cells" && !isMidMove.value,
    marked: markedCells(),
  };
}
