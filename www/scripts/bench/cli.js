// Times each command of the native binary, process start included, on small and large inputs.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { describeModule } from "../lib/cargo.js";
import { fail, run } from "../lib/commands.js";
import { SOLUTIONS } from "../lib/paths.js";
import { scratchFolder } from "../lib/scratch.js";
import { escapeBoard, fullBlizzard, seeded, times } from "./lib/inputs.js";
import { printTable } from "./lib/table.js";

const REPEATS = 5;
const FOUND_FAILURE = 1;

/** @param {string[]} args */
export default function cli(args) {
  parseArgs({ args });
  run(["cargo", "build", "--release"]);
  const guseul = join(describeModule().targetFolder, "release", "guseul");
  const random = seeded(1);
  const floor = () => (random(5) === 0 ? "#" : ".");
  const inputs = {
    "10 × 10": escapeBoard(random, 10, floor),
    "64 × 64": escapeBoard(random, 64, floor),
    "N = 7, 10 casts": fullBlizzard(random, 7, 10),
    "N = 49, 100 casts": fullBlizzard(random, 49, 100),
    "N = 199, 1,000 casts": fullBlizzard(random, 199, 1000),
    "a 99 snail": "99\n1\n",
  };
  printTable(
    Object.entries(inputs).map(([name, input]) => ({
      input: name,
      solve: medianTime([guseul, "solve"], { input }),
      steps: medianTime([guseul, "steps"], { input }),
    })),
  );

  // The program under test is our own solver, so these are the hunt's cost and process starts.
  const check = (/** @type {string} */ variant, /** @type {string} */ solvedAs) => [
    ...[guseul, "check", "--variant", variant],
    ...["--", guseul, "solve", "--variant", solvedAs],
  ];
  const folder = scratchFolder();
  printTable(
    ["13460", "21611", "1913"].map((variant) => ({
      variant,
      gen: medianTime([guseul, "gen", "--variant", variant, "--out", folder]),
      "check, passing": medianTime(check(variant, variant)),
      "check, naming a mistake":
        variant === "13460" ? medianTime(check(variant, "15653"), { status: FOUND_FAILURE }) : "",
    })),
  );

  // From the command to the pass, the build included. These need a JDK, gcc and Python.
  printTable(
    readdirSync(SOLUTIONS).map((program) => ({
      program,
      "check FILE": medianTime([guseul, "check", join(SOLUTIONS, program)]),
    })),
  );
}

/**
 * @param {string[]} command
 * @param {{ input?: string, status?: number }} [options] `status` is the one to expect
 */
function medianTime([program = "", ...args], { input = "", status = 0 } = {}) {
  const milliseconds = times(REPEATS, () => {
    const start = performance.now();
    const result = spawnSync(program, args, { input, stdio: ["pipe", "ignore", "ignore"] });
    if (result.status !== status) fail(`Failed: guseul ${args.join(" ")}`);
    return performance.now() - start;
  });
  return `${milliseconds.sort((a, b) => a - b)[REPEATS >> 1]?.toFixed(1)} ms`;
}
