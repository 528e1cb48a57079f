/** One position as the stage shows it: its name and score, the boards, a diagram, the sentence. */

import type { Solution, View } from "../../engine/index.ts";
import { frameOf, type Moment, stepOf, timeIn, within } from "../../state/playback.ts";
import { staged } from "../../state/staged.ts";
import { boardShape, differencesAt, viewOf, zoom } from "../../state/view.ts";
import { say, words } from "../../words/index.ts";
import { type Block, block, paragraph, row, space, stack } from "./blocks.ts";
import { legend } from "./legend.ts";
import { lists } from "./lists.ts";
import type { Box, Pen } from "./pen.ts";
import { drawPins } from "./pins.ts";
import type { Shot, Side, Subject } from "./subject.ts";

const GAP = 16;
/** A board stands about so far from its picture's edge, and the words over it do too. */
const INSET = 14;
const HEIGHTS = { heading: 32, line: 76, tree: 280 };
/** No cell needs more pixels than this. */
export const LARGEST_CELL = 76;

/** On a sheet a card is too narrow for the array, and leaves the legend to the sheet. */
export function card(pen: Pen, subject: Subject, shot: Shot, isOnSheet: boolean): Block {
  const { sides, told, diagram, isLesson } = subject;
  // A sheet is shown smaller, so its words are larger.
  const size = isOnSheet ? 17 : 15;
  const boards = row(
    sides.map((side) => stack([side.tag && tag(pen, side, shot), board(pen, side.run, shot)])),
    GAP,
  );
  const each = (part: (run: Solution) => Block): Block => row(told.map(part), GAP);
  const trees = stack([each((run) => tree(pen, run, shot)), !isOnSheet && legend(pen)]);
  const withTrees = sides.length === 1 ? row([boards, trees], GAP, [2, 3]) : stack([boards, trees]);
  return stack([
    !isLesson && heading(pen, subject, shot, size),
    diagram === "tree" ? withTrees : boards,
    diagram === "line" && !isLesson && !isOnSheet && each((run) => line(pen, run, shot)),
    lists(pen, shot.beat?.lists ?? []),
    space(12),
    each((run) => {
      const caption = say(shot.beat?.caption ?? frameOf(run, shot.step).caption);
      return paragraph(pen, caption.replaceAll("`", ""), { size });
    }),
  ]);
}

function heading(
  pen: Pen,
  { sides, told: [lead] }: Subject,
  { step, group }: Shot,
  size: number,
): Block {
  // Of two runs, one may have ended or gone its own way.
  const names = sides.map(({ run }) => run.labels(stepOf(run, step), step + 1)[0]?.name);
  const [name, ...others] = new Set(names.map((each) => each && say(each)));
  return block(HEIGHTS.heading, (box) => {
    const parts = [group, others.length === 0 && name].filter(Boolean);
    const title = parts.join(" · ").replace(/^./, (first) => first.toUpperCase());
    const taken = sides.length === 1 ? drawScore(pen, lead, step, box) : 0;
    const room = box.width - taken - 3 * INSET;
    const fitting = (size * room) / pen.measure(title, { size, bold: true });
    const lettering = { size: Math.min(size, fitting), bold: true };
    const [x, align] = taken ? [INSET, "left" as const] : [box.width / 2, "center" as const];
    pen.write(title, box.x + x, box.y + box.height / 2, lettering, align);
  });
}

function tag(pen: Pen, { run, tag }: Side, { step }: Shot): Block {
  return block(HEIGHTS.heading, (box) => {
    const lettering = { size: 14, bold: true, ink: tag?.ink };
    pen.badge(tag?.name ?? "", box.x + box.width / 2, box.y + box.height / 2, lettering);
    drawScore(pen, run, step, box);
  });
}

/** At the right of the box. Returns the width that it took. */
function drawScore(pen: Pen, run: Solution, step: number, box: Box): number {
  const { score } = frameOf(run, step);
  if (score === undefined) return 0;
  const [right, middle] = [box.x + box.width - INSET, box.y + box.height / 2];
  const [large, small] = [{ size: 20, bold: true }, { size: 13, ink: "faint" } as const];
  const width = pen.measure(String(score), large) + 5;
  pen.write(String(score), right, middle, large, "right");
  pen.write(words.value.board.score, right - width, middle + 2, small, "right");
  return width + pen.measure(words.value.board.score, small);
}

function momentOf(run: Solution, { step, beat }: Shot, time: number): Moment {
  return within(run, { step, time: timeIn(beat?.cue, time) });
}

/** The page's view, but for the pointer. */
function viewIn({ width, height }: Box, diagram: boolean, { step }: Shot, time: number): View {
  const marked = time === 1 ? differencesAt(step) : [];
  return { ...viewOf(diagram, width, height, step), marked, pointed: undefined };
}

function board(pen: Pen, run: Solution, shot: Shot): Block {
  const { rows, columns } = staged.value.overview.size;
  return (width) => {
    const whole = Math.min(
      (width * (rows + 1)) / (columns + 1),
      1.2 * width,
      LARGEST_CELL * (rows + 0.6),
    );
    const height = zoom.value > 1 ? width * boardShape.value : Math.max(whole, 0.25 * width);
    return block(Math.round(height), (box, time) => {
      const view = viewIn(box, false, shot, time);
      pen.scene(run, momentOf(run, shot, time), view, box);
      if (shot.beat) pen.within(box, () => drawPins(pen, run, shot.beat?.pins ?? [], view, box));
    })(width);
  };
}

function diagramOf(pen: Pen, run: Solution, shot: Shot, box: Box, time: number): void {
  pen.scene(run, momentOf(run, shot, time), viewIn(box, true, shot, time), box);
}

function line(pen: Pen, run: Solution, shot: Shot): Block {
  const name = paragraph(pen, words.value.board.array, { size: 10, bold: true, ink: "faint" });
  const cells = block(HEIGHTS.line, (box, time) => diagramOf(pen, run, shot, box, time));
  return row([stack([space(28), name]), cells], 4, [1, 12]);
}

function tree(pen: Pen, run: Solution, shot: Shot): Block {
  return block(HEIGHTS.tree, (box, time) => diagramOf(pen, run, shot, box, time));
}
