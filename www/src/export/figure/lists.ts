/** A lesson's list at a beat: the stretch of it round the items at work. */

import type { Ink, List } from "../../engine/index.ts";
import { type Block, block } from "./blocks.ts";
import { boxRound, type Pen } from "./pen.ts";

const NAME = 52;
const ITEM = 28;
const INDEX = 16;
const MONO = { size: 12, mono: true };
export const MARBLE_INKS: Record<string, Ink> = { 1: "amber", 2: "green", 3: "violet" };

/** Lists of numbers share the indices under the last of them. */
export function list(pen: Pen, lists: List[], which: number): Block | undefined {
  const shown = lists[which];
  if (!shown) return undefined;
  const { name, look, length, first, items, busy, cursors } = shown;
  const hasIndices = look === "marbles" || (look === "numbers" && which === lists.length - 1);
  const pitch = Math.max(ITEM, ...items.map((item) => pen.measure(item, MONO) + 12));
  return block(ITEM + (hasIndices ? INDEX + 2 : 2), ({ x, y, width }) => {
    const middle = y + ITEM / 2;
    const faint = { ...MONO, ink: "faint" } as const;
    pen.write(name, x, middle, faint, "left");
    const room = Math.floor((width - NAME - 12) / pitch);
    const start = Math.max(
      first,
      Math.min(busy[0] - Math.floor(room / 3), first + items.length - room),
    );
    const inSight = items.slice(start - first, start - first + room);
    for (const [slot, item] of inSight.entries()) {
      const [at, centre] = [start + slot, x + NAME + (slot + 0.5) * pitch];
      const cell = boxRound(centre, middle, pitch, ITEM);
      if (busy[0] <= at && at < busy[1]) pen.fill(cell, "spark", 0, 0.3);
      drawItem(pen, shown, item, centre, middle, pitch);
      if (!hasIndices) continue;
      const here = cursors.filter(([, index]) => index === at).map(([cursor]) => cursor);
      const [under, small] = [y + ITEM + INDEX / 2, { ...faint, size: 10 }];
      const ink = here[0] === "j" ? "red" : "accent";
      if (here.length > 0) pen.badge(here.join(","), centre, under, { ...small, bold: true, ink });
      else pen.write(String(at), centre, under, small, "center");
    }
    if (length === 0) pen.write("[]", x + NAME, middle, faint, "left");
    if (start > 0) pen.write("…", x + NAME - 2, middle, faint, "right");
    if (start + inSight.length < length)
      pen.write("…", x + NAME + inSight.length * pitch + 2, middle, faint, "left");
  });
}

function drawItem(
  pen: Pen,
  { look }: List,
  item: string,
  x: number,
  y: number,
  pitch: number,
): void {
  const ink = look === "marbles" ? MARBLE_INKS[item] : undefined;
  const isBall = ink && !pen.look.plain;
  if (isBall) pen.fill(boxRound(x, y, ITEM - 4), ink, ITEM);
  else if (look !== "numbers")
    pen.outline(boxRound(x, y, pitch - 4, ITEM - 4), "wall", 5, { width: 1 });
  pen.write(item, x, y, { ...MONO, bold: Boolean(ink), ink: isBall ? "white" : ink }, "center");
}
