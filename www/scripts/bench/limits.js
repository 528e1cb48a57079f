// Times the largest inputs that are accepted, and the refusal of those just past them.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildModule } from "../lib/build.js";
import { fail } from "../lib/commands.js";
import { blizzardChain, escapeBoard, fullBlizzard, seeded, times } from "./lib/inputs.js";
import { freshModule } from "./lib/module.js";
import { printTable } from "./lib/table.js";

const GOALS = { answerMs: 500, stepMs: 50, memoryMb: 128, refusalMs: 500 };
const MB = 2 ** 20;
const TEXT_LIMIT = 8 * MB;
/** What is left of the limit beside a small case. */
const ROOM = TEXT_LIMIT - 100;
const SMALLEST = "3 5\n#####\n#BRO#\n#####\n";
/**
 * Bred from a lattice of walls by keeping each change that gave the search more positions. The hole
 * is walled in, so it visits them all.
 */
const WORST_BOARD = readFileSync(new URL("lib/worst-board.txt", import.meta.url), "utf8");
const STEP_SAMPLES = 200;
/** The variant with no tilt limit, whose search is the longest. */
const UNLIMITED = { variant: "15653" };
const MISSED = " (over)";

/** @param {string[]} args */
export default async function limits(args) {
  parseArgs({ args });
  buildModule();
  const random = seeded(1);
  const largest = fullBlizzard(random, 199, 1000);
  const small = escapeBoard(random, 10, () => ".");
  const prose = "Why is my code judged wrong? 왜 틀렸을까요?\n";

  const accepted = [
    await accept("64 × 64, 3.4 million positions", WORST_BOARD, UNLIMITED),
    await accept("N = 199, 1,000 casts", largest),
    await accept("a chain of 9,000 waves", blizzardChain(199, 9000)),
    await accept("a 999 snail", "999\n1\n"),
    await accept("8 MB of prose, then a case", fill(prose, TEXT_LIMIT - small.length) + small),
    await accept("8 MB of small cases", fill(small, TEXT_LIMIT)),
    await accept("8 MB of the smallest cases", fill(SMALLEST, TEXT_LIMIT)),
    await accept("8 MB of banner, then a case", `${fill("###\n", ROOM)}Input\n${SMALLEST}`),
    await accept("8 MB of line numbers, then a case", fill("1\n2\n3\n", ROOM) + SMALLEST),
    await accept("a case, then a line of 8 MB", SMALLEST + fill("word ", ROOM)),
  ];
  const refused = [
    await refuse(
      "65 × 65",
      escapeBoard(random, 65, () => "."),
    ),
    await refuse("N = 201", fullBlizzard(random, 201, 1000)),
    await refuse("1,001 casts", fullBlizzard(random, 199, 1001)),
    await refuse("a 1001 snail", "1001\n1\n"),
    await refuse("8 MB of prose alone", fill(prose, TEXT_LIMIT)),
    await refuse("8 MB of numbers on one line", fill("1 ", TEXT_LIMIT)),
    await refuse("8 MB of lone numbers", fill("2\n", TEXT_LIMIT)),
    await refuse("many 999 snails", fill("999\n1\n", MB)),
    await refuse("a byte past 8 MB", small.padEnd(TEXT_LIMIT + 1)),
    await refuse("64 MB", fill(prose, 64 * MB)),
  ];
  printTable(accepted);
  printTable(refused);
  const cells = [...accepted, ...refused].flatMap(Object.values);
  if (cells.some((cell) => cell.endsWith(MISSED))) fail("\nSome figures are over their goals.");
}

/**
 * @param {string} input
 * @param {string} text
 * @param {{ variant: string }} [options]
 */
async function accept(input, text, options) {
  const { solve, step, memory } = await freshModule();
  const [solution, solveMs] = timed(() => solve(text, options));
  const [, outputMs] = timed(() => solution.output);
  const [steps, countMs] = timed(() => solution.steps);
  const random = seeded(1);
  const indices = [steps - 1, 0, ...times(Math.min(steps, STEP_SAMPLES), () => random(steps))];
  const stepMs = Math.max(...indices.map((index) => timed(() => step(solution, index))[1]));
  const [, standingMs] = timed(() => solution.standing(0));
  const [, overviewMs] = timed(() => solution.overview());
  return {
    input,
    answer: figure(solveMs + outputMs, "ms", GOALS.answerMs),
    steps: String(steps),
    "counting them": figure(countMs, "ms", GOALS.answerMs),
    "worst step": figure(stepMs, "ms", GOALS.stepMs),
    standing: figure(standingMs, "ms", GOALS.answerMs),
    // With many cases, most of this is making an object for each.
    overview: figure(overviewMs, "ms", solution.cases > 1 ? Infinity : GOALS.answerMs),
    memory: memoryFigure(memory),
  };
}

/**
 * @param {string} input
 * @param {string} text
 */
async function refuse(input, text) {
  const { solve, memory } = await freshModule();
  const [code, ms] = timed(() => {
    try {
      solve(text);
    } catch (error) {
      // A trap has no code.
      if (error instanceof Error && "code" in error) return String(error.code);
      throw error;
    }
    return fail(`${input} was not refused.`);
  });
  return { input, code, refusal: figure(ms, "ms", GOALS.refusalMs), memory: memoryFigure(memory) };
}

/**
 * As many whole copies as fit in so many bytes.
 * @param {string} text
 * @param {number} bytes
 */
function fill(text, bytes) {
  return text.repeat(Math.floor(bytes / Buffer.byteLength(text)));
}

/**
 * @template T
 * @param {() => T} work
 * @returns {[result: T, ms: number]}
 */
function timed(work) {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** @param {WebAssembly.Memory} memory */
function memoryFigure(memory) {
  return figure(memory.buffer.byteLength / MB, "MB", GOALS.memoryMb);
}

/**
 * @param {number} value
 * @param {string} unit
 * @param {number} goal
 */
function figure(value, unit, goal) {
  return `${value.toFixed(1)} ${unit}${value < goal ? "" : MISSED}`;
}
