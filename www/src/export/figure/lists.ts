/** A lesson's lists at a beat: of each, the stretch round the items at work. */

import type { Ink, List } from "../../engine/index.ts";
import { words } from "../../words/index.ts";
import { type Block, block, stack } from "./blocks.ts";
import { type Box, boxRound, type Pen } from "./pen.ts";

const NAME = 58;
const ITEM = 28;
const INDEX = 16;
const MONO = { size: 12, mono: true };
const FAINT = { ...MONO, ink: "faint" } as const;
const SMALL = { ...FAINT, size: 10 };
export const MARBLE_INKS: Record<string, Ink> = { 1: "amber", 2: "green", 3: "violet" };

type Layout = { list: List; rows: number; hasIndices: boolean; height: number };

/** Tuples are wide, and get two rows. Lists of numbers share the indices under the last of them. */
function layoutOf(list: List, at: number, all: List[]): Layout {
  const rows = list.look === "tuples" ? 2 : 1;
  const hasIndices = list.look === "marbles" || (list.look === "numbers" && at === all.length - 1);
  return { list, rows, hasIndices, height: rows * ITEM + (hasIndices ? INDEX : 0) + 2 };
}

export function listsHeight(all: List[]): number {
  return all.map(layoutOf).reduce((sum, { height }) => sum + height, 0);
}

export function lists(pen: Pen, all: List[]): Block {
  const blockOf = (layout: Layout): Block => block(layout.height, (box) => draw(pen, layout, box));
  return stack(all.map(layoutOf).map(blockOf));
}

function draw(pen: Pen, { list, rows, hasIndices }: Layout, { x, y, width }: Box): void {
  const { name, length, first, items, busy } = list;
  const middleOf = (row: number): number => y + (row + 0.5) * ITEM;
  pen.write(name, x, middleOf(0), FAINT, "left");
  if (rows > 1) pen.write(words.value.board.items(length), x, middleOf(1), SMALL, "left");
  if (length === 0) pen.write("[]", x + NAME, middleOf(0), FAINT, "left");

  const pitch = Math.max(ITEM, ...items.map((item) => pen.measure(tight(item), MONO) + 12));
  const columns = Math.max(1, Math.floor((width - NAME - 12) / pitch));
  const room = rows * columns;
  const latest = first + items.length - room;
  const start = Math.max(first, Math.min(busy[0] - Math.floor(room / 3), latest));
  const inSight = items.slice(start - first, start - first + room);
  for (const [slot, item] of inSight.entries()) {
    const at = start + slot;
    const centre = x + NAME + ((slot % columns) + 0.5) * pitch;
    const middle = middleOf(Math.floor(slot / columns));
    if (busy[0] <= at && at < busy[1])
      pen.fill(boxRound(centre, middle, pitch, ITEM), "spark", 0, 0.3);
    drawItem(pen, list, tight(item), centre, middle, pitch);
    if (hasIndices) drawIndex(pen, list, at, centre, y + ITEM + INDEX / 2);
  }
  if (start > 0) pen.write("…", x + NAME - 2, middleOf(0), FAINT, "right");
  if (start + inSight.length < length)
    pen.write("…", x + NAME + columns * pitch + 2, middleOf(rows - 1), FAINT, "left");
}

function tight(item: string): string {
  return item.replaceAll(" ", "");
}

/** The variables that stand at an index take its place. */
function drawIndex(pen: Pen, { cursors }: List, at: number, x: number, y: number): void {
  const here = cursors.filter(([, index]) => index === at).map(([cursor]) => cursor);
  const ink = here[0] === "j" ? "red" : "accent";
  if (here.length > 0) pen.badge(here.join(","), x, y, { ...SMALL, bold: true, ink });
  else pen.write(String(at), x, y, SMALL, "center");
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
