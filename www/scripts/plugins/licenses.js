import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeModule } from "../lib/cargo.js";
import { readJson } from "../lib/json.js";
import { WWW } from "../lib/paths.js";

/** Notices that no package carries: those of the language runtimes and of Rust's own library. */
const KEPT_NOTICES = join(WWW, "licenses");
const PACKAGE_FOLDER = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const RULE = "=".repeat(80);

/** @typedef {{ title: string, text: string }} Notice */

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
        const source = format([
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

/**
 * @param {Omit<import("../lib/cargo.js").Crate, "source" | "manifest_path"> & { folder: string }} part
 * @returns {Notice[]}
 */
function noticesOf({ name, version, license, repository, folder }) {
  const title = `${name} ${version} (${license})`;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readText(join(folder, entry.name)));
  if (texts.length > 0) return texts.map((text) => ({ title, text }));
  if (!license) throw new Error(`${name} is bundled, but has no licence`);
  return [{ title, text: `This package comes with no licence file. Its source: ${repository}` }];
}

/**
 * The first paragraph of such a file says what it covers.
 * @param {string} file
 * @returns {Notice}
 */
function keptNotice(file) {
  const [title = "", ...paragraphs] = readText(join(KEPT_NOTICES, file)).split("\n\n");
  return { title, text: paragraphs.join("\n\n") };
}

/**
 * Each text appears once, below all that it covers.
 * @param {Notice[]} notices
 */
function format(notices) {
  const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const titles = notices.filter((notice) => notice.text === text).map(({ title }) => title);
    return [RULE, ...titles, RULE, "", text, ""].join("\n");
  });
  // The byte-order mark names the encoding on hosts that do not.
  return ["\uFEFFThis site includes the following software by others.\n", ...sections].join("\n");
}

/** @param {string} path */
function readText(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
}
