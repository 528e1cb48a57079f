/** Mouse and touch on a picture: point, draw, cast, swipe, pick a node, pan and zoom. */

import type { Cell, Point, Spot } from "../engine/index.ts";
import { cast, paint, tilt } from "../state/actions.ts";
import { go, index, stepOf } from "../state/playback.ts";
import { mode, solved } from "../state/solved.ts";
import { canZoom, chosenTool, isAiming, moveLens, pointed, viewOf, zoom } from "../state/view.ts";

/** A press that moves further than this is a drag, not a tap. */
const TAP_PIXELS = 14;

type Press = { from: Point; isDrag: boolean; tool: string | undefined; hasPainted: boolean };

export function listenForGestures(canvas: HTMLCanvasElement, diagram: boolean): () => void {
  const fingers = new Map<number, Point>();
  let press: Press | undefined;

  const pixelOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const share = ({ x, y }: Point): Point => ({
    x: x / canvas.clientWidth,
    y: y / canvas.clientHeight,
  });
  const fromCentre = (pixel: Point): Point => minus(share(pixel), { x: 0.5, y: 0.5 });

  function spotAt({ x, y }: Point): Spot | undefined {
    const { solution } = solved.value;
    const step = stepOf(solution, index.value);
    return solution.spot(step, viewOf(diagram, canvas.clientWidth, canvas.clientHeight), x, y);
  }

  function pointAt(pixel: Point): Cell | undefined {
    const spot = spotAt(pixel);
    const cell = spot?.kind === "cell" ? spot.at : undefined;
    if (cell?.row !== pointed.value?.row || cell?.column !== pointed.value?.column)
      pointed.value = cell;
    canvas.style.cursor = spot?.kind === "step" ? "pointer" : "";
    return cell;
  }

  function draw(cell: Cell | undefined): void {
    if (cell && press?.tool !== undefined && paint(press.tool, cell, !press.hasPainted))
      press.hasPainted = true;
  }

  function down(event: PointerEvent): void {
    const pixel = pixelOf(event);
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixel);
    const cell = pointAt(pixel);
    const isAlone = fingers.size === 1 && event.button === 0;
    const tool =
      cell && isAlone && mode.value === "draw"
        ? solved.value.solution.toolAt(cell, chosenTool.value)
        : undefined;
    press = { from: pixel, isDrag: !isAlone, tool, hasPainted: false };
    draw(cell);
  }

  function move(event: PointerEvent): void {
    const pixel = pixelOf(event);
    const last = fingers.get(event.pointerId);
    if (!last || !press) return void pointAt(pixel);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, pixel);
    press.isDrag ||= length(minus(pixel, press.from)) > TAP_PIXELS;
    if (other && !diagram) {
      moveLens(
        length(minus(pixel, other)) / Math.max(length(minus(last, other)), 1),
        fromCentre(other),
      );
    } else if (press.tool !== undefined) {
      for (const between of pixelsBetween(last, pixel)) draw(pointAt(between));
    } else if (zoom.value > 1 && !diagram) {
      moveLens(1, undefined, share(minus(pixel, last)));
    } else {
      pointAt(pixel);
    }
  }

  function up(event: PointerEvent): void {
    const pixel = pixelOf(event);
    fingers.delete(event.pointerId);
    if (!press || fingers.size > 0 || event.type === "pointercancel") return;
    const spot = spotAt(pixel);
    const { x, y } = minus(pixel, press.from);
    if (!press.isDrag && spot?.kind === "step") go(spot.at);
    else if (!press.isDrag && spot?.kind === "cell" && isAiming.value) cast(spot.at);
    else if (press.isDrag && mode.value === "play" && !isAiming.value && zoom.value === 1) {
      tilt(Math.abs(x) > Math.abs(y) ? (x > 0 ? "R" : "L") : y > 0 ? "D" : "U");
    }
    press = undefined;
    if (event.pointerType === "touch" && mode.value !== "watch") pointed.value = undefined;
  }

  function leave(event: PointerEvent): void {
    if (event.pointerType !== "touch") pointed.value = undefined;
  }

  function wheel(event: WheelEvent): void {
    // Where the page scrolls, the wheel is for that, unless it is a pinch on a touchpad.
    const pageScrolls = document.documentElement.scrollHeight > innerHeight || window !== top;
    if (diagram || !canZoom.value || (pageScrolls && !event.ctrlKey)) return;
    event.preventDefault();
    moveLens(Math.exp(-event.deltaY / (event.ctrlKey ? 120 : 400)), fromCentre(pixelOf(event)));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", down, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", up, options);
  canvas.addEventListener("pointercancel", up, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("wheel", wheel, options);
  return () => listening.abort();
}

function minus(one: Point, other: Point): Point {
  return { x: one.x - other.x, y: one.y - other.y };
}

function length({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** A quick stroke sends few events, and must not skip the cells between them. */
function pixelsBetween(from: Point, to: Point): Point[] {
  const way = minus(to, from);
  const count = Math.min(Math.ceil(length(way) / 8), 40);
  return Array.from({ length: count }, (_, at) => ({
    x: from.x + (way.x * (at + 1)) / count,
    y: from.y + (way.y * (at + 1)) / count,
  }));
}
