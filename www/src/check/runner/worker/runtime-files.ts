import type { RuntimeFiles } from "../protocol.ts";

/** Where a runtime believes that its files are. */
export const RUNTIME_URL = "runtime:/";

/** Has `fetch`, which is of no other use here, serve the files that the page downloaded. */
export function serveThroughFetch(files: RuntimeFiles): void {
  globalThis.fetch = async (url) => {
    const name = String(url).slice(RUNTIME_URL.length);
    const file = files[name];
    if (!file) throw new TypeError("Failed to fetch");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    const body = file.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  };
}

export async function importRuntime<Module>(name: string): Promise<Module> {
  const source = await (await fetch(RUNTIME_URL + name)).text();
  // Nothing can be resolved against the blob URL that the module is really loaded from.
  const relocated = source.replaceAll("import.meta.url", JSON.stringify(RUNTIME_URL));
  const url = URL.createObjectURL(new Blob([relocated], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url);
}
