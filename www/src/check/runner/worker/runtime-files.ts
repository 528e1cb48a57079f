import { decompress, initSync } from "brotli-dec-wasm/web";
import { DECODER, type RuntimeFiles } from "../protocol.ts";

/** Where a runtime believes that its files are. */
export const RUNTIME_URL = "runtime:/";

let downloaded: RuntimeFiles = {};

/** Has `fetch`, which is of no other use here, serve the files that the page downloaded. */
export async function serveThroughFetch(files: RuntimeFiles): Promise<void> {
  downloaded = files;
  initSync({ module: await bytesOf(DECODER) });
  globalThis.fetch = async (url) => {
    const name = String(url).slice(RUNTIME_URL.length);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(await readRuntimeFile(name), { headers: { "Content-Type": type } });
  };
}

export async function readRuntimeFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return decompress(await bytesOf(name)) as Uint8Array<ArrayBuffer>;
}

export async function importRuntime<Module>(name: string): Promise<Module> {
  const source = new TextDecoder().decode(await readRuntimeFile(name));
  // Nothing can be resolved against the blob URL that the module is really loaded from.
  const relocated = source.replaceAll("import.meta.url", JSON.stringify(RUNTIME_URL));
  const url = URL.createObjectURL(new Blob([relocated], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url);
}

async function bytesOf(name: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = downloaded[name];
  if (!file) throw new TypeError("Failed to fetch");
  return new Uint8Array(await file.arrayBuffer());
}
