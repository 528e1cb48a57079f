#!/usr/bin/env node
import { parseArgs } from "node:util";
import { fail } from "./lib/commands.js";
import { serve } from "./lib/server.js";

// Always the same, since a browser keeps saved work by port.
const DEFAULT_PORT = "13460";

const USAGE = `Usage: guseul-page [--port N] [--path PATH]

Serves the Guseul page to this computer only.

  --port N     the port (default ${DEFAULT_PORT}; 0 takes any free one)
  --path PATH  serve it under a sub-path, such as /guseul/`;

const { port, path, help } = readArguments();
if (help) {
  console.log(USAGE);
} else {
  const site = await serve({ port: Number(port), path }).catch((error) =>
    fail(`Cannot serve on port ${port} (${error.code ?? error.message}). Try another --port.`),
  );
  console.log(`Guseul is at ${site.url} (Ctrl+C stops it)`);
}

function readArguments() {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", default: DEFAULT_PORT },
        path: { type: "string", default: "/" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
      throw new Error(`The port is a number from 0 to 65535, not '${values.port}'`);
    }
    return values;
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}
