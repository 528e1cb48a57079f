import { spawnSync } from "node:child_process";
import { ROOT } from "./paths.js";

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * Ends the script with one line, and no stack.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in plain view, and ends the script if it fails.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function run(command, options) {
  const { status, error, stdout } = spawn(command, { stdio: "inherit", ...options });
  if (status !== 0) fail(`Failed: ${command.join(" ")}${error ? ` (${error.message})` : ""}`);
  return stdout;
}

/**
 * Like `run`, but gives what the command prints.
 * @param {string[]} command
 * @param {Options} [options]
 */
export function outputOf(command, options) {
  return String(run(command, { stdio: ["pipe", "pipe", "inherit"], ...options })).trim();
}

/** @param {string[]} command */
export function succeeds(command) {
  return spawn(command, { stdio: "ignore" }).status === 0;
}

/**
 * The command for a tool of an installed npm package.
 * @param {string[]} command
 */
export function npx(...command) {
  return ["npm", "exec", "--no", "--", ...command];
}

/**
 * @param {string[]} command
 * @param {Options} options
 */
function spawn([program = "", ...args], options) {
  const settings = { cwd: ROOT, maxBuffer: Infinity, ...options };
  // On Windows npm is a batch file, which only a shell can start.
  if (program === "npm" && process.platform === "win32") {
    return spawnSync(`npm "${args.join('" "')}"`, { ...settings, shell: true });
  }
  return spawnSync(program, args, settings);
}
