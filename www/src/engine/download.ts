import { downloading } from "../base/errors.ts";

/** Fetching a module before starting it tells a failed download from a failed start. */
export function download(url: string): Promise<ArrayBuffer> {
  return downloading(async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return response.arrayBuffer();
  });
}
