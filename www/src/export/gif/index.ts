/** Plays clips into a GIF. They are painted here, and encoded in a worker. */

import { DownloadError } from "../../base/errors.ts";
import type { Request } from "./worker.ts";

/** One step, at a time from 0 to 1. With no seconds, it is only shown at rest. */
export type Clip = { seconds: number; paint(time: number): ImageData };
export type Work = { signal: AbortSignal; onProgress(share: number): void };

const FRAME_MS = 90;
/** To keep the file small, a long step plays faster, and so does a run of many. */
const MOST_FRAMES = { step: 26, shortRun: 96, eachOfLongRun: 5, run: 600 };
const HOLD_MS = { step: 700, still: 1300, end: 2200 };
/** So many clips, spread over the run, give the colours. */
const SAMPLES = 12;

function frameCounts(clips: Clip[]): number[] {
  const { step, shortRun, eachOfLongRun, run } = MOST_FRAMES;
  const wanted = clips.map(({ seconds }) =>
    Math.min(Math.floor((1000 * seconds) / FRAME_MS), step),
  );
  const allowed = Math.min(Math.max(shortRun, eachOfLongRun * clips.length), run);
  const share = Math.min(1, allowed / wanted.reduce((sum, frames) => sum + frames, 1));
  return wanted.map((frames) => Math.max(1, Math.round(frames * share)));
}

export async function encodeGif(clips: Clip[], { signal, onProgress }: Work): Promise<Blob> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    // A script that could not be fetched gives a plain event, with no message.
    worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadError());
  });
  let answer: Promise<Blob> | undefined;
  // The next frame is painted while the last is being encoded.
  const send = async (request: Request): Promise<void> => {
    await Promise.race([answer, failure]);
    signal.throwIfAborted();
    answer = new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
    });
    worker.postMessage(request, "image" in request ? [request.image.data.buffer] : []);
  };
  try {
    const stride = Math.ceil(clips.length / SAMPLES);
    for (const { paint } of clips.filter((_, at) => (clips.length - 1 - at) % stride === 0))
      for (const time of [0.6, 1]) await send({ kind: "sample", image: paint(time) });
    const counts = frameCounts(clips);
    for (const [at, { seconds, paint }] of clips.entries()) {
      const frames = counts[at] ?? 1;
      const hold = HOLD_MS[at === clips.length - 1 ? "end" : seconds > 0 ? "step" : "still"];
      for (let frame = 1; frame <= frames; frame++) {
        const isAtRest = frame === frames;
        const image = paint(frame / frames);
        await send({ kind: "frame", image, delay: isAtRest ? hold : FRAME_MS, isAtRest });
        onProgress((at + frame / frames) / clips.length);
      }
    }
    await send({ kind: "finish" });
    return await Promise.race([answer ?? failure, failure]);
  } finally {
    worker.terminate();
  }
}
