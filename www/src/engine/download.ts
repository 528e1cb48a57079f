import { downloading, fetchOk } from "../base/errors.ts";

/** Fetching a module before starting it tells a failed download from a failed start. */
export function download(url: string): Promise<ArrayBuffer> {
  return downloading(async () => (await fetchOk(url)).arrayBuffer());
}
