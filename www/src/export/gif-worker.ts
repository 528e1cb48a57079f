/** Takes frames one by one, and answers `undefined` with the finished GIF. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export type GifFrame = { image: ImageData; delay: number };

const TRANSPARENT = 255;
/** GIF's way to say that a frame is drawn over the one before. */
const KEEP_PREVIOUS = 1;

const encoder = GIFEncoder();
let previous: Uint32Array | undefined;

/** Only what changed is stored, which makes the file several times smaller. */
function changesIn(pixels: Uint32Array): { places: Uint32Array; colours: Uint8Array } {
  const [places, colours] = [new Uint32Array(pixels.length), new Uint32Array(pixels.length)];
  let count = 0;
  for (let at = 0; at < pixels.length; at++) {
    // A palette needs at least one colour.
    if (at > 0 && previous?.[at] === pixels[at]) continue;
    places[count] = at;
    colours[count++] = pixels[at] ?? 0;
  }
  return {
    places: places.subarray(0, count),
    colours: new Uint8Array(colours.slice(0, count).buffer),
  };
}

function add({ image: { data, width, height }, delay }: GifFrame): void {
  const pixels = new Uint32Array(data.buffer);
  const { places, colours } = changesIn(pixels);
  const palette = quantize(colours, TRANSPARENT);
  const changed = applyPalette(colours, palette);
  const indices = new Uint8Array(pixels.length).fill(TRANSPARENT);
  for (let at = 0; at < places.length; at++) indices[places[at] ?? 0] = changed[at] ?? 0;
  while (palette.length <= TRANSPARENT) palette.push([0, 0, 0]);
  encoder.writeFrame(indices, width, height, {
    palette,
    delay,
    transparent: true,
    transparentIndex: TRANSPARENT,
    dispose: KEEP_PREVIOUS,
  });
  previous = pixels;
}

self.onmessage = ({ data }: MessageEvent<GifFrame | undefined>) => {
  if (data) add(data);
  else encoder.finish();
  self.postMessage(data ? undefined : new Blob([encoder.bytes()], { type: "image/gif" }));
};
