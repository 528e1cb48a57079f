import manifest from "virtual:runtimes";
import { downloading, fetchOk } from "../../base/errors.ts";
import type { RuntimeFile, RuntimeFiles, RuntimeName } from "./protocol.ts";
import { whileNeeded } from "./signals.ts";
import type { PrepareOptions } from "./types.ts";

/** Whole files only, so that a retry fetches just what is still missing. */
const downloaded = new Map<string, Blob>();

export async function downloadScript(url: string, signal: AbortSignal): Promise<Blob> {
  const script =
    downloaded.get(url) ?? (await downloading(async () => (await fetchOk(url, signal)).blob()));
  downloaded.set(url, script);
  return script;
}

export async function downloadRuntime(
  runtime: RuntimeName,
  { onProgress, signal }: PrepareOptions,
): Promise<RuntimeFiles> {
  const files = manifest[runtime];
  const missing = files.filter((file) => !downloaded.has(file.path));
  const total = missing.reduce((sum, file) => sum + file.size, 0);
  let loaded = 0;
  const advance = (bytes: number): void => {
    loaded += bytes;
    onProgress({ stage: "download", loaded, total });
  };
  if (total > 0) advance(0);

  // When one file fails, the others are called off.
  return whileNeeded(signal, async ({ signal: either }) => {
    const entries = files.map(async (file) => {
      const blob =
        downloaded.get(file.path) ?? (await downloading(() => downloadFile(file, advance, either)));
      downloaded.set(file.path, blob);
      return [file.name, blob] as const;
    });
    return Object.fromEntries(await Promise.all(entries));
  });
}

async function downloadFile(
  file: RuntimeFile,
  onBytes: (count: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const reader = (await fetchOk(file.path, signal)).body?.getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    chunks.push(next.value);
    onBytes(next.value.length);
  }
  const blob = new Blob(chunks);
  // Some hosts answer a missing file with their index page.
  if (blob.size !== file.size) throw new Error(`${file.path}: ${blob.size} of ${file.size} bytes`);
  return blob;
}
