/** The PNG of a step, and the GIF of several. */

import { secondsOf } from "../state/playback.ts";
import { solved } from "../state/solved.ts";
import { Figure } from "./figure.ts";
import type { GifFrame } from "./gif-worker.ts";

export const MOST_GIF_STEPS = 1000;
const FRAMES_A_SECOND = 20;
/** A long run gets fewer frames for each step, down to one. */
const MOST_FRAMES = 600;
const HOLD_MS = { step: 500, end: 2000 };

async function withFigure<T>(
  ratio: number,
  work: (figure: Figure, seconds: (step: number) => number) => Promise<T>,
): Promise<T> {
  const { solution } = solved.value;
  const figure = new Figure(solved.value, ratio);
  try {
    return await work(figure, (step) => secondsOf(solution, step));
  } finally {
    figure.free();
  }
}

export function png(step: number): Promise<Blob> {
  return withFigure(2, (figure) => {
    figure.paint({ step, time: 1 });
    return new Promise((resolve, reject) =>
      figure.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
    );
  });
}

type GifOptions = {
  from: number;
  to: number;
  signal: AbortSignal;
  onProgress(share: number): void;
};

/** Shows step `from` at rest, and then plays up to `to`. */
export function gif({ from, to, signal, onProgress }: GifOptions): Promise<Blob> {
  return withFigure(1, async (figure, seconds) => {
    const worker = new Worker(new URL("./gif-worker.ts", import.meta.url), { type: "module" });
    const ask = (frame: GifFrame | undefined): Promise<Blob> =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = reject;
        worker.postMessage(frame, frame ? [frame.image.data.buffer] : []);
      });
    // The next frame is painted while the last is being encoded.
    let encoding: Promise<unknown> | undefined;
    try {
      for (let step = from; step <= to; step++) {
        const wanted = Math.min(seconds(step) * FRAMES_A_SECOND, MOST_FRAMES / (to - from + 1));
        const frames = step === from ? 1 : Math.max(1, Math.round(wanted));
        for (let frame = 1; frame <= frames; frame++) {
          signal.throwIfAborted();
          figure.paint({ step, time: frame / frames });
          const image = figure.context.getImageData(
            0,
            0,
            figure.canvas.width,
            figure.canvas.height,
          );
          const hold = step === to ? HOLD_MS.end : HOLD_MS.step;
          await encoding;
          encoding = ask({ image, delay: frame < frames ? 1000 / FRAMES_A_SECOND : hold });
          onProgress((step - from + frame / frames) / (to - from + 1));
        }
      }
      await encoding;
      return await ask(undefined);
    } finally {
      worker.terminate();
    }
  });
}
