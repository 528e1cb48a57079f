import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "./paths.js";

/** Notices that no package carries: those of the language runtimes and of Rust's own library. */
export const KEPT_NOTICES = join(WWW, "licenses");
const NOTICE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const RULE = "=".repeat(80);

/** @typedef {{ title: string, text: string }} Notice */

/**
 * @param {Omit<import("./cargo.js").Crate, "source" | "manifest_path"> & { folder: string }} part
 * @returns {Notice[]}
 */
export function noticesOf({ name, version, license, repository, folder }) {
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
export function keptNotice(file) {
  const [title = "", ...paragraphs] = readText(join(KEPT_NOTICES, file)).split("\n\n");
  return { title, text: paragraphs.join("\n\n") };
}

/**
 * Each text appears once, below all that it covers.
 * @param {string} subject what includes them
 * @param {Notice[]} notices
 */
export function format(subject, notices) {
  const sections = [...new Set(notices.map(({ text }) => text))].map((text) => {
    const titles = notices.filter((notice) => notice.text === text).map(({ title }) => title);
    return [RULE, ...titles, RULE, "", text, ""].join("\n");
  });
  // The byte-order mark names the encoding on hosts that do not.
  return [`\uFEFF${subject} includes the following software by others.\n`, ...sections].join("\n");
}

/** @param {string} path */
function readText(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
}
