// How many planted slips the hunt exposes, of those that it or a far longer hunt shows to be wrong.
// npm run bench -- slips [FOLDER] [--count N] [--seed N] [--longer TIMES] [--out FOLDER]
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { parseArgs } from "node:util";
import { SOLUTIONS } from "../lib/paths.js";
import { scratchFolder } from "../lib/scratch.js";
import { buildChecker } from "./lib/checker.js";
import { seeded } from "./lib/inputs.js";
import { LANGUAGES, slips } from "./lib/slips.js";
import { printTable } from "./lib/table.js";

/** @typedef {import("./lib/checker.js").Report} Report */

/** @param {string[]} args */
export default function power(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      count: { type: "string", default: "20" },
      seed: { type: "string", default: "1" },
      longer: { type: "string", default: "10" },
      out: { type: "string" },
    },
  });
  const [folder = SOLUTIONS] = positionals;
  const check = buildChecker();
  const scratch = scratchFolder();
  const keep = values.out === undefined ? undefined : keeper(values.out);

  const random = seeded(Number(values.seed));
  const rows = [];
  for (const name of readdirSync(folder).filter((it) => extname(it) in LANGUAGES)) {
    const [file, text] = [join(scratch, name), readFileSync(join(folder, name), "utf8")];
    const right = check(join(folder, name), "--seed=0");
    if (right?.verdict !== "passed") continue;
    const known = [`--variant=${right.variant}`, "--timeout=2"];
    const counts = { planted: 0, exposed: 0, missed: 0 };
    for (const slip of slips(text, extname(name), random)) {
      if (counts.planted >= Number(values.count)) break;
      writeFileSync(file, slip.text);
      const usual = check(file, ...known, "--seed=0");
      if (!usual) continue;
      counts.planted++;
      const isExposed = usual.verdict !== "passed";
      // The longer hunt has another seed, and so many times the inputs.
      const report = isExposed
        ? usual
        : check(file, ...known, "--seed=1", `--runs=${Number(values.longer) * right.runs}`);
      if (!report || report.verdict === "passed") continue;
      counts[isExposed ? "exposed" : "missed"]++;
      keep?.(name, counts.planted, slip, report);
    }
    rows.push({
      program: name,
      "slips that compile": String(counts.planted),
      exposed: String(counts.exposed),
      "only by the longer hunt": String(counts.missed),
    });
  }
  printTable(rows);
}

/**
 * Saves each wrong slip beside an input that it fails on, and lists it in slips.tsv.
 * @param {string} folder
 * @returns {(name: string, number: number, slip: import("./lib/slips.js").Slip, report: Report) => void}
 */
function keeper(folder) {
  const list = join(folder, "slips.tsv");
  mkdirSync(folder, { recursive: true });
  writeFileSync(list, "file\toriginal\tvariant\tline\tkind\tbefore\tafter\tverdict\n");
  return (name, number, { line, kind, before, after, text }, { variant, verdict, input }) => {
    const file = `${basename(name, extname(name))}-${number}${extname(name)}`;
    writeFileSync(join(folder, file), text);
    writeFileSync(join(folder, `${file}.in`), input);
    const cells = [file, name, variant, String(line), kind, before, after, verdict];
    appendFileSync(list, `${cells.map((cell) => cell.replaceAll("\t", " ")).join("\t")}\n`);
  };
}
