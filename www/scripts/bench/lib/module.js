import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PKG } from "../../lib/paths.js";

let copies = 0;

/** A new instance of the built module. Wasm memory never shrinks, so its size is its peak. */
export async function freshModule() {
  /** @type {typeof import("guseul")} */
  const { initSync, solve, step } = await import(
    `${pathToFileURL(join(PKG, "guseul.js"))}?${copies++}`
  );
  const { memory } = initSync({ module: readFileSync(join(PKG, "guseul_bg.wasm")) });
  return { solve, step, memory };
}
