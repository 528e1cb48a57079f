/** Several steps as one picture, in rows, to be read like text. */

import { staged } from "../../state/staged.ts";
import { zoom } from "../../state/view.ts";
import { type Block, block, row, space, stack } from "./blocks.ts";
import { card } from "./card.ts";
import { legend } from "./legend.ts";
import type { Pen } from "./pen.ts";
import type { Shot, Subject } from "./subject.ts";

const GAP = 28;
/** Three narrow cards, two wide ones, or one with a tree fill the column of a blog. */
const CARD = { narrow: 380, wide: 540, withTree: 900 };
/** More cells across than this need a wide card. */
const NARROW_CELLS = 11;

function gridFor({ sides, diagram }: Subject, shots: Shot[]): [columns: number, width: number] {
  const isWide =
    staged.value.overview.size.columns / zoom.value > NARROW_CELLS ||
    shots.some(({ beat }) => beat?.lists[0]);
  const width = isWide ? CARD.wide : CARD.narrow;
  if (sides.length > 1) return [1, sides.length * width];
  if (diagram === "tree") return [1, CARD.withTree];
  return [Math.min(isWide || shots.length === 4 ? 2 : 3, shots.length), width];
}

export function sheet(pen: Pen, subject: Subject, shots: Shot[]): [Block, width: number] {
  const [columns, cardWidth] = gridFor(subject, shots);
  const rule = block(GAP, ({ x, y, width }) =>
    pen.fill({ x, y: y + GAP / 2, width, height: 1 }, "faint", 0, 0.3),
  );
  // A cast or a layer is named once, where it starts.
  const cards = shots.map((shot, at) => {
    const group = shot.group === shots[at - 1]?.group ? undefined : shot.group;
    return card(pen, subject, { ...shot, group }, true);
  });
  const rows = Array.from({ length: Math.ceil(shots.length / columns) }, (_, at) => {
    const across = cards.slice(at * columns, (at + 1) * columns);
    return stack([at > 0 && rule, row(across, GAP, Array(columns).fill(1))]);
  });
  const footer = subject.diagram === "tree" && stack([space(12), legend(pen)]);
  return [stack([...rows, footer]), columns * (cardWidth + GAP) - GAP];
}
