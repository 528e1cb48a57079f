// `npm run bench [-- NAME] [OPTIONS]` calls the default export of bench/NAME.js with the options.
import { readdirSync } from "node:fs";
import { fail } from "./lib/commands.js";

const names = readdirSync(new URL("bench", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -".js".length));
const usage = `Usage: npm run bench [-- ${names.join(" | ")}] [OPTIONS]`;

const options = process.argv.slice(2);
const name = options[0]?.startsWith("-") === false ? options.shift() : "solver";
if (!name || !names.includes(name)) fail(usage);

const { default: benchmark } = await import(`./bench/${name}.js`);
try {
  await benchmark(options);
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code?.startsWith("ERR_PARSE_ARGS")) fail(usage);
  throw error;
}
