/** Takes frames one by one, and answers `undefined` with the finished GIF. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";

export type GifFrame = { image: ImageData; delay: number };

const TRANSPARENT = 255;
/** GIF's way to say that a frame is drawn over the one before. */
const KEEP_PREVIOUS = 1;

const encoder = GIFEncoder();
let previous: Uint32Array | undefined;

function add({ image: { data, width, height }, delay }: GifFrame): void {
  const pixels = new Uint32Array(data.buffer);
  // Only what changed is stored, which makes the file several times smaller.
  const isSame = (at: number): boolean => previous?.[at] === pixels[at];
  const changed = pixels.filter((_, at) => at === 0 || !isSame(at));
  const palette = quantize(new Uint8Array(changed.buffer), TRANSPARENT);
  const changedIndices = applyPalette(new Uint8Array(changed.buffer), palette);
  let next = 0;
  const indices = new Uint8Array(pixels.length).map((_, at) =>
    at === 0 || !isSame(at) ? (changedIndices[next++] ?? 0) : TRANSPARENT,
  );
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
