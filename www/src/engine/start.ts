import init from "../../pkg/guseul.js";
import url from "../../pkg/guseul_bg.wasm?url";
import { downloading } from "../base/errors.ts";

/** Starts this thread's module. Fetching it first tells a failed download from a failed start. */
export async function start(): Promise<void> {
  const bytes = await downloading(async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return response.arrayBuffer();
  });
  await init({ module_or_path: bytes });
}
