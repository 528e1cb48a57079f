/** The native programs that `npm test` builds before it runs these tests. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";

const metadata = execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"]);
const built = join(JSON.parse(metadata).target_directory, "debug");

export const GUSEUL = join(built, "guseul");
export const NAIVE_SAMPLES = join(built, "examples", "naive-samples");
