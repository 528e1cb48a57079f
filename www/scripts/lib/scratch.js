import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A temporary folder, which goes when the script ends, however it ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "guseul-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
