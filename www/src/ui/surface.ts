/** Where a pointer is on a picture, and what is there. */

import type { Cell, Point, Spot } from "../engine/index.ts";
import { index, stepOf } from "../state/playback.ts";
import { staged } from "../state/staged.ts";
import { viewOf } from "../state/view.ts";
import { enlargementOf } from "./rem.ts";

export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly diagram: boolean;

  constructor(canvas: HTMLCanvasElement, diagram: boolean) {
    this.canvas = canvas;
    this.diagram = diagram;
  }

  pixelOf(event: MouseEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** In picture widths and heights, as the lens takes it. */
  share({ x, y }: Point): Point {
    return { x: x / this.canvas.clientWidth, y: y / this.canvas.clientHeight };
  }

  fromCentre(pixel: Point): Point {
    return minus(this.share(pixel), { x: 0.5, y: 0.5 });
  }

  spotAt({ x, y }: Point): Spot | undefined {
    const { solution } = staged.value;
    const { clientWidth, clientHeight } = this.canvas;
    const scale = enlargementOf(this.canvas);
    const view = viewOf(this.diagram, clientWidth / scale, clientHeight / scale);
    return solution.spot(stepOf(solution, index.value), view, x / scale, y / scale);
  }

  cellAt(pixel: Point): Cell | undefined {
    const spot = this.spotAt(pixel);
    return spot?.kind === "cell" ? spot.at : undefined;
  }
}

export function minus(one: Point, other: Point): Point {
  return { x: one.x - other.x, y: one.y - other.y };
}

export function length({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** A quick stroke sends few events, and must not skip the cells between them. */
export function pixelsBetween(from: Point, to: Point): Point[] {
  const way = minus(to, from);
  const count = Math.min(Math.ceil(length(way) / 8), 40);
  return Array.from({ length: count }, (_, at) => ({
    x: from.x + (way.x * (at + 1)) / count,
    y: from.y + (way.y * (at + 1)) / count,
  }));
}
