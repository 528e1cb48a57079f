/** Makes the file of a figure: one step, a sheet of steps, or a GIF. */

import { isDark } from "../../base/settings.ts";
import { secondsOf } from "../../state/playback.ts";
import { staged } from "../../state/staged.ts";
import { type Clip, encodeGif, type Work } from "../gif/index.ts";
import type { Placed } from "./blocks.ts";
import { card, LARGEST_CELL } from "./card.ts";
import { Pen } from "./pen.ts";
import { sheet } from "./sheet.ts";
import { type Range, type Shot, type Subject, shotsOf, subjectOnStage } from "./subject.ts";

export const KINDS = ["still", "sheet", "gif"] as const;
export type Kind = (typeof KINDS)[number];
export const MOST_STEPS: Record<Kind, number> = { still: 1, sheet: 36, gif: 1000 };

export type Order = Range & { kind: Kind; plain: boolean };
export type Figure = { name: string; blob: Blob; width: number; height: number };

const MARGIN = 18;
/** The least and the most for each board. A GIF is narrower, to be small. */
const WIDTHS = { png: [380, 520], gif: [380, 420], paired: [320, 410] } as const;
const WITH_TREE = 800;
/** Twice the column of a blog, which is sharp on any screen. */
const PNG = { ratio: 2, widest: 2000 };
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

export async function makeFigure(order: Order, work: Work): Promise<Figure> {
  const { kind, plain, from, to } = order;
  const [subject, shots] = [subjectOnStage(), await shotsOf(order, work.signal)];
  const pen = new Pen({ plain, dark: isDark.value, matte: kind === "gif" });
  try {
    const blob = await (kind === "gif"
      ? gif(pen, subject, shots, work)
      : png(pen, subject, shots, kind === "sheet"));
    const steps = kind === "still" ? `step-${from}` : `steps-${from}-${to}`;
    const name = `guseul-${staged.value.solution.variant}-${steps}.${kind === "gif" ? "gif" : "png"}`;
    return { name, blob, width: pen.canvas.width, height: pen.canvas.height };
  } finally {
    pen.free();
  }
}

function widthOf({ sides, diagram }: Subject, file: "png" | "gif"): number {
  if (diagram === "tree" && sides.length === 1) return WITH_TREE;
  const [least, most] = WIDTHS[sides.length > 1 ? "paired" : file];
  const natural = LARGEST_CELL * (staged.value.overview.size.columns + 1);
  return sides.length * Math.min(Math.max(natural, least), most);
}

function png(pen: Pen, subject: Subject, shots: Shot[], isSheet: boolean): Promise<Blob> {
  const [content, inner] =
    isSheet || !shots[0]
      ? sheet(pen, subject, shots)
      : [card(pen, subject, shots[0], false), widthOf(subject, "png")];
  const placed = content(inner);
  const [width, height] = [inner + 2 * MARGIN, placed.height + 2 * MARGIN];
  const fitting = Math.min(PNG.widest / width, Math.sqrt(MOST_PIXELS / (width * height)));
  pen.begin(width, height, Math.min(PNG.ratio, fitting));
  placed.draw(MARGIN, MARGIN, 1);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}

function gif(pen: Pen, subject: Subject, shots: Shot[], work: Work): Promise<Blob> {
  const inner = widthOf(subject, "gif");
  const cards = shots.map((shot) => ({ shot, ...card(pen, subject, shot, false)(inner) }));
  const height = Math.max(...cards.map((each) => each.height));
  const paint = ({ draw }: Placed, time: number): ImageData => {
    pen.begin(inner + 2 * MARGIN, height + 2 * MARGIN, 1);
    draw(MARGIN, MARGIN, time);
    return pen.context.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  };
  const clips = cards.map((each, at): Clip => {
    const { step, beat } = each.shot;
    const isStill = at === 0 || (beat && beat.cue !== "during");
    return {
      seconds: isStill ? 0 : secondsOf(subject.told[0], step),
      paint: (time) => paint(each, time),
    };
  });
  return encodeGif(clips, work);
}
