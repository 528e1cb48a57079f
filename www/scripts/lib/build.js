import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeModule } from "./cargo.js";
import { npx, outputOf, run } from "./commands.js";
import { PKG, WWW } from "./paths.js";
import { setUp, WASM_TARGET } from "./setup.js";

const LIGHT = join(PKG, "light");

/** Writes www/pkg. */
export function buildModule() {
  writeGlue(compile("wasm"), PKG);
}

/** Writes www/pkg, the light module that the page starts with, and from those www/dist. */
export function buildSite() {
  buildModule();
  writeGlue(compile("wasm-light", ["--no-default-features"]), LIGHT);
  bundle();
}

/** One untuned build stands in for both modules. */
export function buildModulesQuickly() {
  const wasm = compile("wasm-quick");
  writeGlue(wasm, PKG);
  writeGlue(wasm, LIGHT);
}

/** Writes www/dist from the modules that are there. */
export function bundle() {
  run(npx("vite", "build"), { cwd: WWW });
}

/**
 * Returns the path of the wasm.
 * @param {string} profile
 * @param {string[]} features Cargo's flags for them
 */
function compile(profile, features = []) {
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
  return join(targetFolder, WASM_TARGET, profile, "guseul.wasm");
}

/**
 * @param {string} wasm
 * @param {string} folder
 */
function writeGlue(wasm, folder) {
  // The page resets its own module after a trap. That slows the making of each object.
  const flags = folder === LIGHT ? ["--resettable"] : [];
  run(["cargo", "run", "-p", "guseul-bindgen", "--", wasm, folder, ...flags]);
  declareDisposable(join(folder, "guseul.d.ts"));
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
