/** A figure is laid out as blocks: each is given a width, and says how high it is. */

import type { Box, Lettering, Pen } from "./pen.ts";

export type Placed = { height: number; draw(x: number, y: number, time: number): void };
export type Block = (width: number) => Placed;

export function block(height: number, draw: (box: Box, time: number) => void): Block {
  return (width) => ({ height, draw: (x, y, time) => draw({ x, y, width, height }, time) });
}

export function stack(blocks: (Block | false | undefined)[]): Block {
  return (width) => {
    const parts = blocks.flatMap((each) => (each ? [each(width)] : []));
    return {
      height: parts.reduce((sum, { height }) => sum + height, 0),
      draw(x, y, time) {
        let top = y;
        for (const part of parts) {
          part.draw(x, top, time);
          top += part.height;
        }
      },
    };
  };
}

/** Side by side, each as wide as its share. */
export function row(blocks: Block[], gap: number, shares = blocks.map(() => 1)): Block {
  return (width) => {
    const unit = (width - gap * (shares.length - 1)) / shares.reduce((sum, share) => sum + share);
    let left = 0;
    const parts = blocks.map((each, at) => {
      const own = Math.floor(unit * (shares[at] ?? 1));
      left += own + gap;
      return { ...each(own), left: left - own - gap };
    });
    return {
      height: Math.max(...parts.map(({ height }) => height)),
      draw(x, y, time) {
        for (const part of parts) part.draw(x + part.left, y, time);
      },
    };
  };
}

export const space = (height: number): Block => block(height, () => {});

/** Centred, in lines of about one length. */
export function paragraph(pen: Pen, text: string, lettering: Lettering): Block {
  const linesWithin = (room: number): string[] => {
    const lines: string[] = [];
    for (const word of text.split(" ")) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && pen.measure(joined, lettering) <= room) lines.splice(-1, 1, joined);
      else lines.push(word);
    }
    return lines;
  };
  return (width) => {
    const fewest = linesWithin(width).length;
    let room = Math.min(pen.measure(text, lettering) / fewest, width);
    while (linesWithin(room).length > fewest) room = Math.min(room + lettering.size, width);
    const lines = linesWithin(room).map((line) =>
      block(Math.round(1.45 * lettering.size), ({ x, y, height }) =>
        pen.write(line, x + width / 2, y + height / 2, lettering, "center"),
      ),
    );
    return stack(lines)(width);
  };
}
