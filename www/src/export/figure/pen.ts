/** Draws on a canvas, in CSS pixels and in the inks of the module's palette. */

import { type Ink, type Painter, painterOn, type Solution, type View } from "../../engine/index.ts";
import type { Moment } from "../../state/playback.ts";

export type Box = { x: number; y: number; width: number; height: number };
export type Lettering = { size: number; ink?: Ink; bold?: boolean; mono?: boolean };
type Outline = { width: number; dashed?: boolean };

export class Pen {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  readonly look: View;
  readonly #pane = document.createElement("canvas");
  readonly #painter: Painter;
  readonly #fonts: { text: string; mono: string };
  #ratio = 1;

  constructor(look: View, canvas = document.createElement("canvas")) {
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the canvas has no 2D context");
    const style = getComputedStyle(document.body);
    this.canvas = canvas;
    this.context = context;
    this.look = look;
    this.#fonts = { text: style.fontFamily, mono: style.getPropertyValue("--font-mono") };
    // In memory like the other, since each frame would otherwise be read back from the GPU.
    this.#pane.getContext("2d", { willReadFrequently: true });
    this.#painter = painterOn(this.#pane);
  }

  /** Starts on a transparent canvas, with `ratio` pixels for each CSS pixel. */
  clear(width: number, height: number, ratio: number): void {
    this.#ratio = ratio;
    this.canvas.width = Math.floor(width * ratio);
    this.canvas.height = Math.floor(height * ratio);
    this.context.scale(ratio, ratio);
  }

  /** The same, on blank paper. */
  begin(width: number, height: number, ratio: number): void {
    this.clear(width, height, ratio);
    this.fill({ x: 0, y: 0, width, height }, "paper");
  }

  scene(run: Solution, { step, time }: Moment, view: View, box: Box): void {
    const [x = 0, y = 0, width = 0, height = 0] = [box.x, box.y, box.width, box.height].map(
      (length) => Math.round(length * this.#ratio),
    );
    Object.assign(this.#pane, { width, height });
    this.#painter.paint(run, step, time, { ...view, ...this.look });
    // On whole pixels, or it would blur.
    this.context.save();
    this.context.resetTransform();
    this.context.drawImage(this.#pane, x, y);
    this.context.restore();
  }

  fill(box: Box, ink: Ink, rounding = 0, alpha = 1): void {
    this.#trace(box, ink, rounding);
    this.context.globalAlpha = alpha;
    this.context.fill();
    this.context.globalAlpha = 1;
  }

  outline(box: Box, ink: Ink, rounding: number, { width, dashed }: Outline): void {
    this.#trace(box, ink, rounding);
    this.context.lineWidth = width;
    this.context.setLineDash(dashed ? [2 * width, 1.5 * width] : []);
    this.context.stroke();
  }

  polygon(corners: [x: number, y: number][], ink: Ink): void {
    this.#dip(ink);
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.context.fill();
  }

  /** Nothing that `draw` draws shows outside the box. */
  within({ x, y, width, height }: Box, draw: () => void): void {
    this.context.save();
    this.context.beginPath();
    this.context.rect(x, y, width, height);
    this.context.clip();
    draw();
    this.context.restore();
  }

  measure(text: string, lettering: Lettering): number {
    this.#setFont(lettering);
    return this.context.measureText(text).width;
  }

  /** `y` is the middle of the line. */
  write(text: string, x: number, y: number, lettering: Lettering, align: CanvasTextAlign): void {
    this.#setFont(lettering);
    this.#dip(lettering.ink ?? "text");
    this.context.textAlign = align;
    this.context.fillText(text, x, y + 0.36 * lettering.size);
  }

  /** Text on a rounded patch of its ink, centred on a point. */
  badge(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, ink = "accent" } = lettering;
    const [width, height] = [this.measure(text, lettering) + size, 1.5 * size];
    this.fill(boxRound(x, y, width, height), ink, height / 2);
    this.write(text, x, y, { ...lettering, ink: "paper" }, "center");
  }

  free(): void {
    this.#painter.free();
  }

  #dip(ink: Ink): void {
    const colour = this.#painter.colour(ink, this.look);
    Object.assign(this.context, { fillStyle: colour, strokeStyle: colour });
  }

  #trace({ x, y, width, height }: Box, ink: Ink, rounding: number): void {
    this.#dip(ink);
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, rounding);
  }

  #setFont({ size, bold, mono }: Lettering): void {
    this.context.font = `${bold ? 700 : 400} ${size}px ${this.#fonts[mono ? "mono" : "text"]}`;
  }
}

export function boxRound(x: number, y: number, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
