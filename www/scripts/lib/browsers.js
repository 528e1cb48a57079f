import { join } from "node:path";
import which from "which";
import { fail } from "./commands.js";

const WINDOWS_FOLDERS = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].flatMap(
  (name) => process.env[name] ?? [],
);

/** The installed Chromium or Chrome. Where there is none, Playwright takes its own. */
export function findChromium() {
  return find("CHROME_PATH", [
    // It starts a page in a fraction of the whole browser's time.
    "chromium-headless-shell",
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...WINDOWS_FOLDERS.map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
  ]);
}

/** What Playwright needs to start it. */
export function chromiumOptions() {
  const executablePath = findChromium();
  // Debian's headless shell crashes where wasm reads out of bounds, unless it checks each access.
  const isShell = executablePath?.endsWith("chromium-headless-shell");
  return { executablePath, args: isShell ? ["--disable-features=WebAssemblyTrapHandler"] : [] };
}

export function findFirefox() {
  return find("FIREFOX_PATH", [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...WINDOWS_FOLDERS.map((folder) => join(folder, "Mozilla Firefox/firefox.exe")),
  ]);
}

/**
 * @param {string} setting the environment variable that overrides the search
 * @param {string[]} candidates names on PATH, or full paths
 */
function find(setting, candidates) {
  const chosen = process.env[setting];
  if (chosen) return locate(chosen) ?? fail(`${setting} is ${chosen}, which is not a program.`);
  return candidates.map(locate).find(Boolean);
}

/** @param {string} program */
function locate(program) {
  return which.sync(program, { nothrow: true }) ?? undefined;
}
