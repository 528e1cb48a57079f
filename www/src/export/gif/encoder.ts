/**
 * A GIF whose frames hold only the pixels that change. Most of the bytes would still go on the soft
 * edges of what moves, which no eye can follow, so those get coarse colours until they stop.
 */

import { GIFEncoder } from "gifenc";
import { type Colour, Palette } from "./palette.ts";

export type GifFrame = { image: ImageData; delay: number; isAtRest: boolean };

const TRANSPARENT = 255;
/** GIF's way to say that a frame is drawn over the one before. */
const KEEP_PREVIOUS = 1;

export class Encoder {
  readonly #gif = GIFEncoder();
  readonly #counts = new Map<Colour, number>();
  #palette: Palette | undefined;
  #shown: Uint8Array | undefined;
  #previous: Uint32Array | undefined;
  #waiting: GifFrame | undefined;

  /** The palette is made for the samples that come before the first frame. */
  sample(image: ImageData): void {
    const pixels = pixelsOf(image);
    for (let from = 0, to = 0; from < pixels.length; from = to) {
      const colour = pixels[from] ?? 0;
      while (pixels[to] === colour) to++;
      this.#counts.set(colour, (this.#counts.get(colour) ?? 0) + to - from);
    }
  }

  /** A frame waits for the next, which tells what in it is moving. */
  add(frame: GifFrame): void {
    if (this.#waiting) this.#write(this.#waiting, frame);
    this.#waiting = frame;
  }

  finish(): Uint8Array<ArrayBuffer> {
    if (this.#waiting) this.#write(this.#waiting, this.#waiting);
    this.#gif.finish();
    return this.#gif.bytes();
  }

  #write({ image, delay, isAtRest }: GifFrame, following: GifFrame): void {
    const [pixels, next] = [pixelsOf(image), pixelsOf(isAtRest ? image : following.image)];
    this.#palette ??= new Palette(this.#counts);
    this.#shown ??= new Uint8Array(pixels.length).fill(TRANSPARENT);
    const [palette, shown, previous] = [this.#palette, this.#shown, this.#previous];
    const indices = new Uint8Array(pixels.length);
    let last = TRANSPARENT;
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at] ?? 0;
      const old = shown[at] ?? TRANSPARENT;
      let index = old;
      if (colour !== previous?.[at]) {
        const isMovingEdge =
          colour !== next[at] && colour !== pixels[at - 1] && colour !== pixels[at + 1];
        index = palette.nearest(colour, isMovingEdge ? "coarse" : "fine");
        if (palette.distance(old, colour) <= palette.distance(index, colour)) index = old;
      }
      // A run of one colour goes on over pixels that have it already: runs are what compresses.
      last = index === old && index !== last ? TRANSPARENT : index;
      indices[at] = last;
      shown[at] = index;
    }
    this.#gif.writeFrame(indices, image.width, image.height, {
      palette: previous ? undefined : palette.table(),
      delay,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_PREVIOUS,
    });
    this.#previous = pixels;
  }
}

function pixelsOf({ data }: ImageData): Uint32Array {
  return new Uint32Array(data.buffer);
}
