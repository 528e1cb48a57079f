import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describeModule } from "../lib/cargo.js";
import { readJson } from "../lib/json.js";
import { format, KEPT_NOTICES, keptNotice, noticesOf } from "../lib/notices.js";

const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * `collect` notes the npm packages in a bundle, and belongs in the workers' builds too, which
 * Vite's own `build.license` leaves out. `write` puts all notices in licenses.txt.
 * @returns {Record<"collect" | "write", import("vite").Plugin>}
 */
export function licenses() {
  /** @type {Set<string>} */
  const packageFolders = new Set();
  return {
    collect: {
      name: "licenses:collect",
      renderChunk(_code, chunk) {
        for (const id of chunk.moduleIds) {
          const folder = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[0];
          if (folder) packageFolders.add(folder);
        }
      },
    },
    write: {
      name: "licenses:write",
      generateBundle() {
        const source = format("This site", [
          ...[...packageFolders].sort().flatMap(packageNotices),
          ...describeModule().crates.flatMap(noticesOf),
          ...readdirSync(KEPT_NOTICES).map(keptNotice),
        ]);
        this.emitFile({ type: "asset", fileName: "licenses.txt", source });
      },
    },
  };
}

/** @param {string} folder */
function packageNotices(folder) {
  const manifest = readJson(join(folder, "package.json"));
  const repository = manifest.repository?.url ?? manifest.repository;
  return noticesOf({ ...manifest, repository, folder });
}
