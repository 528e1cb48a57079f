import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const WWW = join(ROOT, "www");
/** The wasm module, with its glue and types. */
export const PKG = join(WWW, "pkg");
/** The built site. */
export const DIST = join(WWW, "dist");
/** Plain, right solutions in each language. */
export const SOLUTIONS = join(ROOT, "crate", "tests", "solutions");
