/** Paints steps off the screen, with their captions, for a PNG or a GIF. */

import { isDark, settings } from "../base/settings.ts";
import { type Painter, painterOn, type Solution } from "../engine/index.ts";
import { frameOf, type Moment, within } from "../state/playback.ts";
import type { Solved } from "../state/solving.ts";
import { say } from "../words/index.ts";

const WIDTH = 560;
const DIAGRAM_HEIGHTS = { line: 80, tree: 300 };
const CAPTION = { height: 64, line: 19, margin: 16 };

export class Figure {
  readonly canvas = document.createElement("canvas");
  readonly context: CanvasRenderingContext2D;
  readonly #pane = document.createElement("canvas");
  readonly #painter: Painter;
  readonly #runs: Solution[];
  readonly #heights: number[];
  readonly #ratio: number;
  readonly #look = { dark: isDark.value, numbers: settings.value.numbers };

  constructor({ solution, mistaken, overview }: Solved, ratio: number) {
    const diagram = solution.diagram();
    const board = Math.round(
      WIDTH * Math.min(0.86, Math.max(0.4, overview.size.rows / overview.size.columns)),
    );
    this.#heights = diagram ? [board, DIAGRAM_HEIGHTS[diagram]] : [board];
    this.#runs = mistaken ? [solution, mistaken] : [solution];
    this.#ratio = ratio;
    this.canvas.width = WIDTH * this.#runs.length * ratio;
    this.canvas.height =
      this.#heights.reduce((sum, height) => sum + height, CAPTION.height) * ratio;
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("the canvas has no 2D context");
    this.context = context;
    this.#painter = painterOn(this.#pane);
  }

  paint(moment: Moment): void {
    for (const [column, run] of this.#runs.entries()) {
      this.context.setTransform(this.#ratio, 0, 0, this.#ratio, column * WIDTH * this.#ratio, 0);
      const { step, time } = within(run, moment);
      for (const [pane, height] of this.#heights.entries()) {
        this.#pane.width = WIDTH * this.#ratio;
        this.#pane.height = height * this.#ratio;
        this.#painter.paint(run, step, time, {
          ...this.#look,
          diagram: pane > 0,
          width: WIDTH,
          height,
        });
        this.context.drawImage(this.#pane, 0, 0, WIDTH, height);
        this.context.translate(0, height);
      }
      this.#caption(say(frameOf(run, step).caption));
    }
  }

  #caption(text: string): void {
    const { context } = this;
    const style = getComputedStyle(document.body);
    context.fillStyle = style.backgroundColor;
    context.fillRect(0, 0, WIDTH, CAPTION.height);
    context.fillStyle = style.color;
    context.font = `15px ${style.fontFamily}`;
    context.textAlign = "center";
    const room = WIDTH - 2 * CAPTION.margin;
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && context.measureText(joined).width <= room)
        lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    for (const [row, line] of lines.entries())
      context.fillText(line, WIDTH / 2, (row + 1) * CAPTION.line, room);
  }

  free(): void {
    this.#painter.free();
  }
}
