import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeModule } from "./cargo.js";
import { npx, outputOf, run } from "./commands.js";
import { PKG, WWW } from "./paths.js";
import { setUp, WASM_TARGET } from "./setup.js";

/** Writes www/pkg. */
export function buildModule() {
  buildWasm("wasm", PKG);
}

/**
 * @param {string} profile
 * @param {string} folder
 * @param {string[]} features Cargo's flags for them
 * @param {string[]} glueFlags
 */
function buildWasm(profile, folder, features = [], glueFlags = []) {
  setUp();
  const { targetFolder, crates } = describeModule();
  // Either variable would replace the flags of .cargo/config.toml, and SIMD with them.
  const { RUSTFLAGS, CARGO_ENCODED_RUSTFLAGS, ...env } = process.env;
  const flags = JSON.stringify(pathHidingFlags(crates.map((crate) => crate.folder)));
  run(
    [
      ...["cargo", "rustc", "-p", "guseul", "--lib", "--crate-type", "cdylib"],
      ...["--profile", profile, "--target", WASM_TARGET, ...features],
      ...["--config", `target.${WASM_TARGET}.rustflags=${flags}`],
    ],
    { env },
  );
  const wasm = join(targetFolder, WASM_TARGET, profile, "guseul.wasm");
  run(["cargo", "run", "-p", "guseul-bindgen", "--", wasm, folder, ...glueFlags]);
  declareDisposable(join(folder, "guseul.d.ts"));
}

/** Writes www/pkg, and beside the whole module the light one that the page starts with. */
export function buildModules() {
  buildModule();
  // The page resets it after a trap. That slows the making of each object, so only this one can.
  buildWasm("wasm-light", join(PKG, "light"), ["--no-default-features"], ["--resettable"]);
}

/** Writes www/pkg, and from it www/dist. */
export function buildSite() {
  buildModules();
  run(npx("vite", "build"), { cwd: WWW });
}

/**
 * Panic locations would otherwise publish the builder's home folder.
 * @param {string[]} crateFolders
 */
function pathHidingFlags(crateFolders) {
  const toolchain = outputOf(["rustc", "--print", "sysroot"]);
  const folders = new Set([toolchain, ...crateFolders.map(dirname)]);
  return [...folders].map((folder) => `--remap-path-prefix=${folder}=`);
}

/**
 * wasm-bindgen's types use `Symbol.dispose`, which most projects' settings do not declare.
 * @param {string} types
 */
function declareDisposable(types) {
  writeFileSync(types, `/// <reference lib="esnext.disposable" />\n${readFileSync(types, "utf8")}`);
}
