// The package's entry in Node, whose fetch cannot load the module from a file: URL.
import { readFile } from "node:fs/promises";
import initFrom from "../pkg/guseul.js";

export * from "../pkg/guseul.js";

/** @type {typeof initFrom} */
export default function init(source) {
  return initFrom(
    source ?? { module_or_path: readFile(new URL("../pkg/guseul_bg.wasm", import.meta.url)) },
  );
}
