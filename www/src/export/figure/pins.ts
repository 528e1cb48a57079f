/** What a lesson lays over the board: the code's coordinates, and its variables on their cells. */

import type { Pin, Solution, View } from "../../engine/index.ts";
import { liveReel } from "../../state/playback.ts";
import { staged } from "../../state/staged.ts";
import { MARBLE_INKS } from "./lists.ts";
import { type Box, boxRound, type Pen } from "./pen.ts";

/** In pixels. Under smaller cells, the rulers' numbers would run together. */
const SMALLEST_RULED = 15;

export function drawPins(pen: Pen, run: Solution, pins: Pin[], view: View, box: Box): void {
  const [origin, next] = [0, 1].map((column) => run.pixelOf({ row: 0, column }, view));
  if (!origin || !next) return;
  const side = next.x - origin.x;
  const at = (row: number, column: number): [x: number, y: number] => [
    box.x + origin.x + column * side,
    box.y + origin.y + row * side,
  ];
  const rulersAt = liveReel.value?.scenery.rulersAt;
  if (rulersAt !== undefined && side >= SMALLEST_RULED) {
    const { rows, columns } = staged.value.overview.size;
    const size = Math.min(Math.max(0.25 * side, 8), 13);
    // A plain board has no rim to write on.
    const out = -rulersAt * (pen.look.plain ? 1.25 : 1);
    const rule = (index: number, [x, y]: [number, number]): void => {
      if (!pen.look.plain) pen.fill(boxRound(x, y, 1.35 * size), "paper", size);
      pen.write(String(index), x, y, { size, bold: true, mono: true, ink: "faint" }, "center");
    };
    for (let row = 0; row < rows; row++) rule(row, at(row, out));
    for (let column = 0; column < columns; column++) rule(column, at(out, column));
  }
  for (const pin of pins) drawPin(pen, pin, at(pin.cell.row, pin.cell.column), Math.max(side, 13));
}

function drawPin(pen: Pen, { label, look }: Pin, [x, y]: [number, number], side: number): void {
  // The two of a pair lean apart, so that both can be seen on one cell.
  const lean = look === "cursor" || look === "red" ? -side : side;
  if (look === "written") {
    const ink = pen.look.plain ? undefined : MARBLE_INKS[label];
    pen.fill(boxRound(x, y, 0.86 * side), "floor", 0.3 * side);
    if (ink) pen.fill(boxRound(x, y, 0.72 * side), ink, side);
    const lettering = { size: 0.4 * side, bold: label !== "0" };
    pen.write(label, x, y, { ...lettering, ink: ink ? "white" : MARBLE_INKS[label] }, "center");
  } else if (look === "red" || look === "blue") {
    const [left, top] = [x + 0.14 * lean, y + 0.14 * lean];
    const disc = boxRound(left, top, 0.58 * side);
    pen.fill(disc, "floor", side);
    pen.outline(disc, look, side, { width: 2, dashed: true });
    pen.write(label, left, top, { size: 0.28 * side, bold: true, ink: look }, "center");
  } else {
    const ink = look === "cursor" ? "accent" : "red";
    const outline = { width: 2.5, dashed: look === "other" };
    pen.outline(boxRound(x, y, 0.9 * side), ink, 0.2 * side, outline);
    pen.badge(label, x + 0.3 * lean, y + 0.47 * lean, { size: 11, bold: true, mono: true, ink });
  }
}
