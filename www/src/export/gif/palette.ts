/** A GIF's colours. The first few of them, the coarse ones, are enough for edges in motion. */

import { quantize } from "gifenc";

/** A pixel of an `ImageData`, read as one number. */
export type Colour = number;

/** The commonest are kept exactly, so that the paper is that of the PNG beside it. */
const COARSE = 12;
/** The last index is left free. */
const FINE = 255;

export class Palette {
  readonly #colours: Colour[];
  readonly #found = { coarse: new Map<Colour, number>(), fine: new Map<Colour, number>() };

  constructor(counts: Map<Colour, number>) {
    const byCount = [...counts].sort(([, one], [, other]) => other - one);
    // By the root of its count, or rare tints would have no say.
    const rest = byCount
      .slice(COARSE)
      .flatMap(([colour, count]) => Array(Math.ceil(Math.sqrt(count))).fill(colour));
    const tints = quantize(new Uint8Array(Uint32Array.from(rest).buffer), FINE - COARSE);
    this.#colours = [
      ...byCount.slice(0, COARSE).map(([colour]) => colour),
      ...tints.map(([red, green, blue]) => red | (green << 8) | (blue << 16)),
    ];
  }

  nearest(colour: Colour, among: "coarse" | "fine"): number {
    let nearest = this.#found[among].get(colour);
    if (nearest !== undefined) return nearest;
    nearest = 0;
    const count = among === "coarse" ? COARSE : this.#colours.length;
    for (let index = 1; index < count; index++)
      if (this.distance(index, colour) < this.distance(nearest, colour)) nearest = index;
    this.#found[among].set(colour, nearest);
    return nearest;
  }

  distance(index: number, colour: Colour): number {
    const own = this.#colours[index];
    if (own === undefined) return Number.POSITIVE_INFINITY;
    const gap = (shift: number): number => ((own >> shift) & 0xff) - ((colour >> shift) & 0xff);
    return 3 * gap(0) ** 2 + 4 * gap(8) ** 2 + 2 * gap(16) ** 2;
  }

  /** All 256, as gifenc takes them. */
  table(): number[][] {
    return Array.from({ length: 256 }, (_, index) =>
      [0, 8, 16].map((shift) => ((this.#colours[index] ?? 0) >> shift) & 0xff),
    );
  }
}
