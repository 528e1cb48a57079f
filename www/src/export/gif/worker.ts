/** Answers each request when it is done with it, and the last with the GIF. */

import { Encoder, type GifFrame } from "./encoder.ts";

export type Request =
  { kind: "sample"; image: ImageData } | ({ kind: "frame" } & GifFrame) | { kind: "finish" };

const encoder = new Encoder();

self.onmessage = ({ data }: MessageEvent<Request>) => {
  if (data.kind === "sample") encoder.sample(data.image);
  if (data.kind === "frame") encoder.add(data);
  self.postMessage(data.kind === "finish" && new Blob([encoder.finish()], { type: "image/gif" }));
};
