/** The listings are right, and each beat of a lesson tells what they really do. */

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test as vitest } from "vitest";
import { linesOf, skeleton, textOfLines } from "../../src/learn/listing.ts";
import { solve } from "../../src/node.js";
import { GUSEUL } from "../native.js";
import { beatsOf, CHAPTERS, cases, skips, TAUGHT } from "./chapters.ts";
import { LANGUAGES, lacks, listing, program, saved, traced } from "./programs.ts";

/** The other variants change a line or two, and get a shorter hunt. */
const SHORT_HUNT = ["--runs", "150"];

function hunt(extension, code, variant, options) {
  const file = join(saved(extension, code), `Main.${extension}`);
  const check = ["check", "--json", "--variant", variant, ...options, file];
  const ran = spawnSync(GUSEUL, check, { encoding: "utf8" });
  expect(ran.status, `${variant}: ${ran.stdout}${ran.stderr}`).toBe(0);
  expect(JSON.parse(ran.stdout).verdict).toBe("passed");
}

const tagOf = (printed) => printed.split(" ")[0].slice(1);

/**
 * Where in the trace a beat ends, if it starts at `from`. It must light every line on the way, in
 * the order of their first runs, with the values of their last. Only inner loops may repeat.
 */
function endOf(lit, trace, from) {
  const tags = lit.map(({ tag }) => tag);
  const claims = lit.map(({ tag, values }) => [`@${tag}`, ...values.map(([, it]) => it)].join(" "));
  const latest = [];
  for (let at = from; at < trace.length; at++) {
    const place = tags.indexOf(tagOf(trace[at]));
    if (place < 0 || place > latest.length || (place === 0 && at > from)) return undefined;
    latest[place] = trace[at];
    if (claims.every((claim, place) => latest[place] === claim)) return at + 1;
  }
  return undefined;
}

/** Where a beat may start, if the last one ended at one of `ends`. */
function startsAfter(ends, maySkip, trace) {
  if (maySkip) return [...trace.keys()].slice(Math.min(...ends));
  // The depth-first search also asks `hope` of tilts that it then does not make.
  const from = (at) => (trace[at]?.startsWith("@hope") ? [at, ...from(at + 1)] : [at]);
  return ends.flatMap(from);
}

/** Each beat follows straight on from the last, unless one of them has said that it skips. */
function checkChapter(beats, trace, where) {
  let [ends, maySkip] = [[0], false];
  for (const [index, beat] of beats.entries()) {
    maySkip ||= skips(beat);
    if (beat.lit.length === 0) continue;
    const starts = startsAfter(ends, maySkip, trace);
    [ends, maySkip] = [starts.flatMap((start) => endOf(beat.lit, trace, start) ?? []), false];
    if (ends.length > 0) continue;
    const next = trace.slice(starts[0], starts[0] + 8).join("; ");
    throw new Error(`Beat ${index} of ${where} lights ${JSON.stringify(beat.lit)}, not ${next}`);
  }
}

/** Sets the chapters against a program that prints its marked lines. Gives the tags that were lit. */
function checkLitLines(extension, lines, puzzle, { ids: [variant], chapters }) {
  const played = cases(puzzle, variant).map(({ text, solution }) => ({
    text,
    scripts: chapters.map((chapter) => beatsOf(solution, chapter)),
  }));
  const lit = played.flatMap(({ scripts }) => scripts.flat().flatMap((beat) => beat.lit));
  const names = new Map(lit.map(({ tag, values }) => [tag, values.map(([name]) => name)]));
  const run = program(extension, traced(lines, extension, names));
  for (const { text, scripts } of played) {
    const printed = run(text).split(/\r?\n/);
    chapters.forEach((chapter, at) => {
      const { parts } = CHAPTERS[puzzle.id][chapter];
      const shown = lines.flatMap(({ part, tag }) => (tag && parts.includes(part) ? tag : []));
      const trace = printed.filter((line) => shown.includes(tagOf(line)));
      checkChapter(scripts[at], trace, `${chapter} on\n${text}`);
    });
  }
  return [...names.keys()];
}

for (const puzzle of TAUGHT) {
  const variants = puzzle.variants.map(({ id }) => id);
  const [usual] = variants;
  const all = Object.entries(CHAPTERS[puzzle.id]);
  const plain = all.flatMap(([id, { flavour }]) => (flavour ? [] : id));
  const flavours = [
    ...variants.map((variant) => ({ ids: [variant], chapters: plain })),
    ...all.flatMap(([id, { flavour }]) =>
      flavour ? { ids: [usual, flavour], chapters: [id] } : [],
    ),
  ];

  for (const [extension, { comment }] of Object.entries(LANGUAGES)) {
    const name = `${puzzle.id}.${extension}`;

    const test = vitest.skipIf(lacks(extension));

    test(`${name} passes the hunt as it is`, () => {
      hunt(extension, listing(puzzle.id, extension), usual, SHORT_HUNT);
    });

    test(`${name} passes the hunt in every flavour @long`, () => {
      const source = listing(puzzle.id, extension);
      for (const { ids } of flavours) {
        const options = ids.join() === usual ? [] : SHORT_HUNT;
        hunt(extension, textOfLines(linesOf(source, ids)), ids[0], options);
      }
    });

    test(`${name} runs the lit lines one after another, with the values shown`, () => {
      const source = listing(puzzle.id, extension);
      // These two differ from the usual variant in no tagged line.
      const distinct = flavours.filter(({ ids }) => !["13459", "15644"].includes(ids[0]));
      const lit = distinct.flatMap((flavour) =>
        checkLitLines(extension, linesOf(source, flavour.ids), puzzle, flavour),
      );
      const tagged = flavours.flatMap(({ ids }) =>
        linesOf(source, ids).flatMap((it) => it.tag ?? []),
      );
      expect(new Set(lit)).toEqual(new Set(tagged));
    });

    test(`${name} has a skeleton that runs, and solves nothing`, () => {
      const code = skeleton(listing(puzzle.id, extension), usual, () => `${comment} TODO`);
      const [{ text }] = puzzle.examples;
      const printed = program(extension, code)(text).trim();
      expect(printed).toMatch(/^-?\d+$/);
      expect(printed).not.toBe(solve(text).output);
    });
  }
}
