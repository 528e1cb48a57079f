// This runs before any npm package is installed, so it imports none.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, outputOf, run, succeeds } from "./commands.js";
import { readJson } from "./json.js";
import { ROOT } from "./paths.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Installs what a build needs, or says in one line what only the user can install. */
export function setUp() {
  requireNode();
  requireRust();
  requireLinker();
  const standardLibrary = outputOf(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  if (!existsSync(standardLibrary)) addWithRustup("target", WASM_TARGET);
  if (!packagesMatchLock()) {
    // Without scripts, or our own `prepare` would start this build a second time.
    run(["npm", "install", "--no-save", "--include=dev", "--ignore-scripts"]);
  }
}

export function setUpRustLinters() {
  if (!succeeds(["cargo", "fmt", "--version"])) addWithRustup("component", "rustfmt");
  if (!succeeds(["cargo", "clippy", "--version"])) addWithRustup("component", "clippy");
}

function requireNode() {
  // Vite needs require() of ES modules, which came with exactly these versions.
  if (!process.features.require_module) {
    fail(`Install Node 20.19+ or 22.12+ from https://nodejs.org (this is ${process.version}).`);
  }
}

function requireRust() {
  if (!succeeds(["cargo", "--version"])) {
    fail(
      succeeds(["rustup", "--version"])
        ? "Install a Rust toolchain: rustup default stable"
        : "Install Rust from https://rustup.rs, then open a new terminal.",
    );
  }
  const needed = /rust-version = "(.+)"/.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1];
  const [, found = ""] = outputOf(["rustc", "--version"]).split(" ");
  if (needed && found.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Install Rust ${needed} or newer (this is ${found}): rustup update`);
  }
}

function requireLinker() {
  // On Windows the linker is not on PATH; rustup offers to install it, and rustc finds it.
  if (process.platform === "win32" || succeeds(["cc", "--version"])) return;
  const remedy = process.platform === "darwin" ? "xcode-select --install" : "gcc or clang";
  fail(`Install a C compiler, which Rust links with: ${remedy}`);
}

/**
 * @param {"target" | "component"} kind
 * @param {string} name
 */
function addWithRustup(kind, name) {
  if (!succeeds(["rustup", "--version"])) {
    fail(`Install Rust's ${name} ${kind}, or get Rust from https://rustup.rs to have it added.`);
  }
  run(["rustup", kind, "add", name]);
}

function packagesMatchLock() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(ROOT, "package-lock.json")).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(ROOT, folder, "package.json");
    // Most optional packages are binaries for other platforms.
    return existsSync(manifest) ? readJson(manifest).version === version : optional;
  });
}
