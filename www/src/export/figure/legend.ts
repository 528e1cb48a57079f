/** What the nodes of a search's tree mean. */

import { liveReel } from "../../state/playback.ts";
import { TREE_MARKS } from "../../ui/tree-marks.ts";
import { words } from "../../words/index.ts";
import { type Block, block } from "./blocks.ts";
import { boxRound, type Pen } from "./pen.ts";

const MARK = 12;
const GAP = 16;
const LETTERING = { size: 12.5 };

type Mark = (pen: Pen, x: number, y: number) => void;

const disc: Mark = (pen, x, y) => pen.fill(boxRound(x, y, MARK), "accent", MARK);

const MARKS: Record<keyof typeof words.value.search, Mark> = {
  new: disc,
  open: disc,
  seen: (pen, x, y) => pen.outline(boxRound(x, y, MARK - 1), "faint", MARK, { width: 1 }),
  lost: (pen, x, y) => pen.fill(boxRound(x, y, MARK - 1), "red", 2),
  won: (pen, x, y) =>
    pen.polygon(
      [
        [x, y - 8],
        [x + 8, y],
        [x, y + 8],
        [x - 8, y],
      ],
      "green",
    ),
};

export function legend(pen: Pen): Block {
  const names = words.value.search;
  const widthOf = (name: string): number => MARK + 6 + pen.measure(name, LETTERING) + GAP;
  const marks: readonly (keyof typeof MARKS)[] =
    TREE_MARKS[liveReel.value?.scenery.tree ?? "queue"];
  const width = marks.reduce((sum, name) => sum + widthOf(names[name]), -GAP);
  return block(26, (box) => {
    const y = box.y + box.height / 2;
    let x = box.x + (box.width - width) / 2;
    for (const name of marks) {
      MARKS[name](pen, x + MARK / 2, y);
      pen.write(names[name], x + MARK + 6, y, LETTERING, "left");
      x += widthOf(names[name]);
    }
  });
}
