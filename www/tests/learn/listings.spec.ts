/** The listings are right, and each beat of a lesson tells what they really do. */

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { linesOf, skeleton, textOfLines } from "../../src/learn/listing.ts";
import init, { puzzles, solve } from "../../src/node.js";
import { LANGUAGES, listing, program, saved, traced } from "./programs.ts";

await init();
test.describe.configure({ timeout: 300_000 });

const CHAPTERS = {
  escape: ["roll", "pair", "hole", "position", "search", "limit", "all"],
  blizzard: ["snail", "unroll", "strike", "slide", "explode", "regroup", "all"],
};
/** The other variants change a line or two, and get a shorter hunt. */
const SHORT_HUNT = ["--runs", "150"];

function hunt(extension, code, variant, options) {
  const file = join(saved(variant, extension, code), `Main.${extension}`);
  const check = ["check", "--json", "--variant", variant, ...options, file];
  const ran = spawnSync("cargo", ["run", "-q", "--", ...check], { encoding: "utf8" });
  expect(ran.status, `${variant}: ${ran.stdout}${ran.stderr}`).toBe(0);
  expect(JSON.parse(ran.stdout).verdict).toBe("passed");
}

/** Each chapter's lit lines on each example that fits the variant. */
function scripts({ examples }, variant, chapters) {
  return examples.flatMap(({ text }) => {
    const solution = solve(text, { prefer: variant });
    if (solution.variant !== variant) return [];
    const lit = (chapter) => solution.script(chapter, 0, 1e6).beats.flatMap((beat) => beat.lit);
    return [{ text, chapters: chapters.map(lit) }];
  });
}

/** Every chapter lights lines in the order in which they run, with the values that they have. */
function checkLitLines(extension, lines, examples) {
  const all = examples.flatMap(({ chapters }) => chapters.flat());
  const names = new Map(all.map(({ tag, values }) => [tag, values.map(([name]) => name)]));
  const run = program("traced", extension, traced(lines, extension, names));
  for (const { text, chapters } of examples) {
    const trace = run(text).split(/\r?\n/);
    for (const chapter of chapters) {
      let at = 0;
      for (const { tag, values } of chapter) {
        const claim = [`@${tag}`, ...values.map(([, value]) => value)].join(" ");
        // The beats of one pass of a loop each light its head again.
        if (tag === "pop" && trace.slice(0, at).findLast((it) => it.startsWith("@pop")) === claim)
          continue;
        at = trace.indexOf(claim, at) + 1;
        if (at === 0)
          throw new Error(`The listing never does “${claim}” at that point of\n${text}`);
      }
    }
  }
  return [...names.keys()];
}

for (const puzzle of puzzles().filter(({ id }) => id in CHAPTERS)) {
  const variants = puzzle.variants.map(({ id }) => id);
  const [usual] = variants;
  const flavours = variants.map((variant) => ({ ids: [variant], chapters: CHAPTERS[puzzle.id] }));
  if (puzzle.id === "escape") flavours.push({ ids: [usual, "dfs"], chapters: ["depth"] });

  for (const [extension, { comment }] of Object.entries(LANGUAGES)) {
    const name = `${puzzle.id}.${extension}`;

    test(`${name} passes the hunt, as it is and in every flavour`, () => {
      const source = listing(puzzle.id, extension);
      hunt(extension, source, usual, SHORT_HUNT);
      for (const { ids } of flavours) {
        const options = ids.join() === usual ? [] : SHORT_HUNT;
        hunt(extension, textOfLines(linesOf(source, ids)), ids[0], options);
      }
    });

    test(`${name} runs each lit line, with the values shown`, () => {
      const source = listing(puzzle.id, extension);
      // These two differ from the usual variant in no tagged line.
      const distinct = flavours.filter(({ ids }) => !["13459", "15644"].includes(ids[0]));
      const lit = distinct.flatMap(({ ids, chapters }) =>
        checkLitLines(extension, linesOf(source, ids), scripts(puzzle, ids[0], chapters)),
      );
      const tagged = flavours.flatMap(({ ids }) =>
        linesOf(source, ids).flatMap((it) => it.tag ?? []),
      );
      expect(new Set(lit)).toEqual(new Set(tagged));
    });

    test(`${name} has a skeleton that runs, and solves nothing`, () => {
      const code = skeleton(listing(puzzle.id, extension), usual, () => `${comment} TODO`);
      const [{ text }] = puzzle.examples;
      const printed = program("skeleton", extension, code)(text).trim();
      expect(printed).toMatch(/^-?\d+$/);
      expect(printed).not.toBe(solve(text).output);
    });
  }
}
