// Times `solve(text).output` in wasm, beside the native programs of a `--peers` folder.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildModule } from "../lib/build.js";
import { fail, outputOf, run } from "../lib/commands.js";
import { scratchFolder } from "../lib/scratch.js";
import { escapeBoard, fullBlizzard, seeded, times } from "./lib/inputs.js";
import { freshModule } from "./lib/module.js";
import { printTable } from "./lib/table.js";

/** @typedef {import("./lib/inputs.js").Random} Random */
/** @typedef {typeof import("guseul").solve} Solve */
/** @typedef {{ ns_per_case: number, answer_sum: number }} Timing as the peers print it */

/** As long as the peers measure for. */
const MEASURE_MS = 500;
/** The sides take turns, so that a busy moment cannot spoil all the passes of one. */
const ROUNDS = 3;
const MISSED = " (under)";

/**
 * How many times as fast as a peer we must be.
 * @param {string} kind
 * @param {string} workload
 */
function floorOf(kind, workload) {
  if (kind === "blog") return 2;
  return workload === "blizzard-max" ? 8 : 0;
}

/** @type {Record<string, (random: Random, solve: Solve) => string[]>} */
const WORKLOADS = {
  "escape-random": (random) => times(2000, () => judgeBoard(random, 20)),
  "escape-deep": (random, solve) => times(400, () => deepBoard(random, solve)),
  "blizzard-small": (random) => times(2000, () => fullBlizzard(random, 7, 10)),
  "blizzard-max": (random) => times(40, () => fullBlizzard(random, 49, 100)),
};

/** @param {string[]} args */
export default async function solver(args) {
  const { values } = parseArgs({ args, options: { peers: { type: "string" } } });
  // npm starts scripts in the package's folder, wherever the user is.
  const peers = values.peers ? buildPeers(resolve(process.env.INIT_CWD ?? "", values.peers)) : null;
  buildModule();
  const { solve } = await freshModule();

  const rows = Object.entries(WORKLOADS).map(([workload, generate]) => {
    const cases = peers?.cases(workload) ?? generate(seeded(1), solve);
    const rounds = times(ROUNDS, () => ({
      wasm: timeOurs(solve, cases),
      tight: peers?.time("tight", workload),
      blog: peers?.time("blog", workload),
    }));
    const best = (/** @type {"wasm" | "tight" | "blog"} */ side) =>
      rounds
        .flatMap((round) => round[side] ?? [])
        .reduce((one, other) => (one.ns_per_case < other.ns_per_case ? one : other));
    const ours = best("wasm");
    /** @type {Record<string, string>} */
    const row = { workload, cases: String(cases.length), wasm: perCase(ours) };
    if (!peers) return row;
    for (const kind of /** @type {const} */ (["tight", "blog"])) {
      const theirs = best(kind);
      if (theirs.answer_sum !== ours.answer_sum) {
        fail(`${workload}: our answers sum to ${ours.answer_sum}, ${kind} ${theirs.answer_sum}`);
      }
      row[kind] = perCase(theirs);
      const ratio = theirs.ns_per_case / ours.ns_per_case;
      row[`${kind} / wasm`] =
        `${ratio.toFixed(1)}x${ratio < floorOf(kind, workload) ? MISSED : ""}`;
    }
    return row;
  });
  printTable(rows);
  console.log(`\nTime for one case, in the best pass.${peers ? " All answer sums agree." : ""}`);
  if (rows.flatMap(Object.values).some((cell) => cell.endsWith(MISSED))) {
    fail("Some ratios are under their floors.");
  }
}

/**
 * @param {Solve} solve
 * @param {string[]} cases
 * @returns {Timing}
 */
function timeOurs(solve, cases) {
  let best = Infinity;
  let sum = 0;
  for (const end = performance.now() + MEASURE_MS; performance.now() < end; ) {
    const start = performance.now();
    sum = 0;
    for (const text of cases) {
      const solution = solve(text);
      sum += Number(solution.output);
      solution.free();
    }
    best = Math.min(best, performance.now() - start);
  }
  return { ns_per_case: (best * 1e6) / cases.length, answer_sum: sum };
}

/**
 * The folder has WORKLOAD.txt files, and a `build` script for `tight_` and `blog_` programs.
 * @param {string} folder
 */
function buildPeers(folder) {
  const script = join(folder, "build");
  if (!existsSync(script)) fail(`${folder} is not a folder of peers: it has no build script.`);
  const programs = scratchFolder();
  run(["sh", script, programs]);
  const file = (/** @type {string} */ workload) => join(folder, `${workload}.txt`);
  return {
    cases: (/** @type {string} */ workload) => splitCases(file(workload)),
    /** @type {(kind: string, workload: string) => Timing} */
    time(kind, workload) {
      const [puzzle] = workload.split("-");
      return JSON.parse(outputOf([join(programs, `${kind}_${puzzle}`), file(workload)]));
    },
  };
}

/**
 * A workload is a count, then cases that each start with `N M`.
 * @param {string} file
 */
function splitCases(file) {
  const lines = readFileSync(file, "utf8").split("\n");
  return times(Number(lines.shift()), () => {
    const [rows = 0, casts = 0] = (lines[0] ?? "").split(" ").map(Number);
    const length = 1 + rows + (lines[1]?.startsWith("#") ? 0 : casts);
    return [...lines.splice(0, length), ""].join("\n");
  });
}

/**
 * @param {Random} random
 * @param {number} wallPercent
 */
function judgeBoard(random, wallPercent) {
  return escapeBoard(random, 10, () => (random(100) < wallPercent ? "#" : "."));
}

/**
 * A board that takes 8 to 12 tilts.
 * @param {Random} random
 * @param {Solve} solve
 */
function deepBoard(random, solve) {
  for (;;) {
    const board = judgeBoard(random, 30);
    const solution = solve(board, { variant: "15653" });
    const tilts = Number(solution.output);
    solution.free();
    if (tilts >= 8 && tilts <= 12) return board;
  }
}

/** @param {Timing} timing */
function perCase(timing) {
  return `${(timing.ns_per_case / 1000).toFixed(2)} µs`;
}
