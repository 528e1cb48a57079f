/** Mouse and touch on a picture: point, draw, cast, swipe, pick a node, pan and zoom. */

import type { Cell, Point } from "../engine/index.ts";
import { beginStroke, playCell, type Stroke } from "../state/drawing.ts";
import { move as tilt } from "../state/moves.ts";
import { go, position, positionOf } from "../state/playback.ts";
import { canZoom, handsOn, moveLens, pointed, pointedStep, zoom } from "../state/view.ts";
import { length, minus, pixelsBetween, Surface } from "./surface.ts";

/** A press that moves further than this is a drag, not a tap. */
const TAP_PIXELS = 14;
/** A second tap within this time, on the same spot, is the rest of a double click. */
const DOUBLE_MS = 450;

/** Only one finger alone, or the main button, acts on the puzzle. Anything else just looks. */
type Press = { from: Point; acts: boolean; isDrag: boolean; stroke?: Stroke };

export function listenForGestures(
  canvas: HTMLCanvasElement,
  diagram: boolean,
  onCell?: (cell: Cell) => void,
): () => void {
  const surface = new Surface(canvas, diagram);
  const fingers = new Map<number, Point>();
  let press: Press | undefined;
  let lastTap = { at: { x: 0, y: 0 }, time: -Infinity };
  /** A cell that the next step takes away: a finger does not hover, and the line moves on. */
  let passing: Cell | undefined;

  function pointAt(pixel: Point, isTouch = false): void {
    const spot = surface.spotAt(pixel);
    const step = spot?.kind === "step" ? spot.at : undefined;
    const cell = spot?.kind === "cell" ? spot.at : undefined;
    canvas.style.cursor = step !== undefined && positionOf(step) !== undefined ? "pointer" : "";
    pointedStep.value = step;
    if (cell?.row !== pointed.value?.row || cell?.column !== pointed.value?.column)
      pointed.value = cell;
    passing = isTouch || diagram ? pointed.value : undefined;
  }

  function down(event: PointerEvent): void {
    const pixel = surface.pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, pixel);
    press?.stroke?.cancel();
    // On a Mac, Ctrl makes it a right-click.
    const acts = fingers.size === 1 && event.button === 0 && !event.ctrlKey;
    press = { from: pixel, acts, isDrag: false };
    // A finger may begin a pinch, and a press on the array a scroll, so those do not draw yet.
    if (event.pointerType !== "touch" && !diagram) startDrawing(press, surface);
  }

  function move(event: PointerEvent): void {
    const pixel = surface.pixelOf(event);
    const isTouch = event.pointerType === "touch";
    const last = fingers.get(event.pointerId);
    if (!isTouch) pointAt(pixel);
    // A context menu takes the release of its button.
    if (!last || !press || event.buttons === 0) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    const from = press.isDrag || press.stroke ? last : press.from;
    fingers.set(event.pointerId, pixel);
    press.isDrag ||= length(minus(pixel, press.from)) > TAP_PIXELS;
    if (press.isDrag && !diagram) startDrawing(press, surface);
    if (press.stroke) {
      for (const between of pixelsBetween(from, pixel)) {
        const cell = surface.cellAt(between);
        if (cell) press.stroke.paint(cell);
      }
    } else if (other && !diagram) {
      const factor = length(minus(pixel, other)) / Math.max(length(minus(last, other)), 1);
      moveLens(factor, surface.fromCentre(other));
    } else if (zoom.value > 1 && !diagram) {
      moveLens(1, undefined, surface.share(minus(pixel, last)));
    } else if (diagram && !isTouch) {
      canvas.parentElement?.scrollBy(last.x - pixel.x, 0);
    }
  }

  function up(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    const ended = press;
    if (!ended || fingers.size > 0) return;
    press = undefined;
    // The browser cancels a touch that it takes for a scroll.
    if (event.type === "pointercancel") ended.stroke?.cancel();
    else if (ended.acts && ended.isDrag) swipe(minus(surface.pixelOf(event), ended.from));
    else if (ended.acts) tap(ended, event);
    ended.stroke?.end();
  }

  function tap(ended: Press, { pointerType, timeStamp }: PointerEvent): void {
    const isNear = length(minus(ended.from, lastTap.at)) <= TAP_PIXELS;
    const isDouble = isNear && timeStamp - lastTap.time < DOUBLE_MS;
    lastTap = { at: ended.from, time: timeStamp };
    const spot = surface.spotAt(ended.from);
    if (spot?.kind === "step") pickStep(spot.at);
    else if (spot && onCell) onCell(spot.at);
    else if (handsOn.value === "draw") startDrawing(ended, surface);
    else if (handsOn.value === "cells" && spot && !isDouble) playCell(spot.at);
    else if (pointerType === "touch") pointAt(ended.from, true);
  }

  const stopFollowing = position.subscribe(() => {
    pointedStep.value = undefined;
    if (passing && pointed.peek() === passing) pointed.value = undefined;
  });
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", down, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", up, options);
  canvas.addEventListener("pointercancel", up, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", (event) => wheel(event, surface), options);
  return () => {
    listening.abort();
    pointedStep.value = undefined;
    stopFollowing();
  };
}

/** A node that a chapter passes over can be looked at, but is no place to go to. */
function pickStep(step: number): void {
  const at = positionOf(step);
  if (at === undefined) pointedStep.value = step;
  else go(at);
}

function startDrawing(press: Press, surface: Surface): void {
  const mayStart = handsOn.value === "draw" && press.acts && !press.stroke;
  const cell = mayStart && surface.cellAt(press.from);
  if (!cell) return;
  press.stroke = beginStroke(cell);
  press.acts = press.stroke !== undefined;
  press.stroke?.paint(cell);
}

function swipe({ x, y }: Point): void {
  if (handsOn.value !== "moves" || zoom.value > 1 || length({ x, y }) <= TAP_PIXELS) return;
  tilt(Math.abs(x) > Math.abs(y) ? (x > 0 ? "R" : "L") : y > 0 ? "D" : "U");
}

function leave(event: PointerEvent): void {
  if (event.pointerType === "touch") return;
  pointed.value = undefined;
  pointedStep.value = undefined;
}

function wheel(event: WheelEvent, surface: Surface): void {
  const { canvas, diagram } = surface;
  // Where the page scrolls, the wheel is for that, unless it is a pinch on a touchpad.
  const pageScrolls = document.documentElement.scrollHeight > innerHeight || window !== top;
  if (diagram && !pageScrolls) canvas.parentElement?.scrollBy(event.deltaY, 0);
  if (diagram || !canZoom.value || (pageScrolls && !event.ctrlKey)) return;
  event.preventDefault();
  moveLens(
    Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 400)),
    surface.fromCentre(surface.pixelOf(event)),
  );
}
