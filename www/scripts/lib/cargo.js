import { dirname } from "node:path";
import { outputOf } from "./commands.js";
import { WASM_TARGET } from "./setup.js";

/**
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string | null} source none for our own
 * @property {string} manifest_path
 */

/** Where Cargo builds, and the third-party crates whose code goes into the wasm. */
export function describeModule() {
  return describeBuild(WASM_TARGET);
}

/**
 * The same for any target.
 * @param {string} target
 */
export function describeBuild(target) {
  /** @type {{ target_directory: string, packages: Crate[] }} */
  const metadata = JSON.parse(
    outputOf(["cargo", "metadata", "--format-version=1", `--filter-platform=${target}`]),
  );
  const linked = outputOf([
    ...["cargo", "tree", "--package=guseul", `--target=${target}`],
    ...["--edges=normal,no-proc-macro", "--prefix=none", "--color=never"],
  ]).split(/\r?\n/);
  const crates = metadata.packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
  return { targetFolder: metadata.target_directory, crates };
}
