import assert from "node:assert/strict";
import { test } from "vitest";
import init, { catalogue, Hunt, invent, puzzles, solve, step, testCases } from "../../src/node.js";

const { memory } = await init();

const ESCAPE = "5 5\n#####\n#R.B#\n#...#\n##O##\n#####\n";
const BLIZZARD = "3 1\n0 3 2\n2 0 2\n2 1 2\n2 1\n";

const frames = (solution) => Array.from({ length: solution.steps }, (_, at) => step(solution, at));

test("solves each variant of Marble Escape", () => {
  const outputs = ["13460", "13459", "15653"].map((variant) => solve(ESCAPE, { variant }).output);
  assert.deepEqual(outputs, ["2", "1", "2"]);
  assert.equal(solve(ESCAPE, { variant: "15644" }).output, "2\nRD");
  assert.equal(solve(ESCAPE).variant, "13460");
});

test("steps through the tilts, and leaves out a dropped marble", () => {
  assert.deepEqual(
    frames(solve(ESCAPE)).map(({ phase, board }) => [
      phase,
      board.split("\n").slice(1, 3).join("/"),
    ]),
    [
      ["start", "#R.B#/#...#"],
      ["tilt", "#.RB#/#...#"],
      ["tilt", "#...#/#..B#"],
    ],
  );
});

test("steps through each phase of a cast, in any order", () => {
  const solution = solve(BLIZZARD);
  const expected = [
    ["start", "0 3 2\n2 0 2\n2 1 2", 0],
    ["strike", "0 3 2\n2 0 2\n2 0 2", 0],
    ["slide", "0 0 3\n2 0 2\n2 2 2", 0],
    ["explode", "0 0 3\n0 0 0\n0 0 0", 10],
    ["slide", "0 0 0\n3 0 0\n0 0 0", 10],
    ["regroup", "0 0 0\n1 0 0\n3 0 0", 10],
  ];
  assert.equal(solution.steps, expected.length);
  for (const index of [5, 0, 3, 1, 4, 2]) {
    const { phase, board, score } = step(solution, index);
    assert.deepEqual([phase, board, score], expected[index]);
  }
  assert.equal(Object.getPrototypeOf(step(solution, 0)), Object.prototype);
});

test("answers every case, and steps through the chosen one", () => {
  const solution = solve(`${ESCAPE}${BLIZZARD}\nlikes:\n3\n4\n`, { case: 1 });
  assert.equal(solution.output, "2\n10");
  assert.deepEqual([solution.variant, solution.cases, solution.input], ["21611", 2, BLIZZARD]);
});

test("gives the cases alone, and the puzzle that a broken text looks like", () => {
  const { casesText } = solve(`int secret;\n/*\n${ESCAPE}*/\n// and\n${BLIZZARD}`);
  assert.equal(casesText, `${ESCAPE}\n${BLIZZARD}`);
  assert.equal(solve(casesText).casesText, casesText);
  assert.throws(() => solve(BLIZZARD.replace("3 2", "3")), { puzzle: "blizzard" });
  assert.throws(() => solve("hello"), { puzzle: undefined });
});

test("says why a board gives -1, and shows something", () => {
  const told = (text) => {
    const solution = solve(text);
    return [solution.output, solution.steps, solution.overview().explanation.en];
  };
  const [, , follows, over, unreachable] = puzzles()[0].examples.map(({ text }) => told(text));
  assert.deepEqual(follows, ["-1", 2, "Red can drop, but blue always drops too."]);
  assert.deepEqual(over, ["-1", 13, "It takes 12 tilts, over the limit of 10."]);
  assert.deepEqual(unreachable, ["-1", 1, "Red can never reach the hole."]);
});

test("throws an Error with a code and a place", () => {
  assert.throws(
    () => solve("title\n3 5\n#####\n#R?B#\n#####"),
    (error) => {
      assert.ok(error instanceof Error);
      assert.deepEqual([error.code, error.line, error.column], ["bad-cell", 4, 3]);
      assert.match(error.message, /“\?” is not a cell/);
      assert.match(error.words.ko, /쓸 수 없습니다/);
      return true;
    },
  );
  assert.throws(() => solve("1 ".repeat(5 << 20)), { code: "too-large", message: /8 MB/ });
  assert.throws(() => solve(ESCAPE, { variant: "21611" }), { code: "wrong-puzzle" });
});

test("every example is one that the judge could give, and every step of it can be told", () => {
  for (const { examples } of puzzles()) {
    for (const { text } of examples) {
      const solution = solve(text);
      assert.equal(solution.input, text);
      assert.deepEqual(
        solution.overview().notes.filter(({ en }) => en.includes("judge")),
        [],
      );
      for (const { caption } of frames(solution)) assert.match(caption.ko, /[가-힣]/);
    }
  }
});

test("plays moves by hand, with a hint", () => {
  const standing = solve(ESCAPE, { moves: "D" }).standing(1);
  assert.equal(standing.words.en, "1 tilt so far; the fewest is 2.");
  assert.equal(standing.hint.en, "Tilt right → (2 to go).");
});

test("both searches end in a win of the fewest tilts", () => {
  const { text } = puzzles()[0].examples[0];
  for (const search of ["breadth", "depth"]) {
    const wins = frames(solve(text, { search })).filter(({ caption }) =>
      / wins in /.test(caption.en),
    );
    assert.match(wins.at(-1).caption.en, new RegExp(`wins in ${solve(text).output} tilts`));
  }
});

test("an edit changes its case alone, and keeps a comment a comment", () => {
  const commented = BLIZZARD.replace(/^(?=.)/gm, "// ");
  const edited = solve(`${ESCAPE}${commented}the end`, { case: 1 }).played(1, {
    row: 0,
    column: 1,
  });
  assert.equal(edited, `${ESCAPE}${commented.replace("3 1", "3 2")}// 1 1\nthe end`);
});

test("no edit leaves a text that is refused", () => {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (const { examples, drawing } of puzzles()) {
    const { tools } = drawing;
    let solution = solve(examples[0].text);
    for (let edit = 0; edit < 500; edit++) {
      const cell = { row: below(9) - 1, column: below(9) - 1 };
      const text =
        below(8) === 0
          ? solution.resized({ rows: cell.row, columns: cell.column })
          : solution.painted(tools[below(tools.length)].id, cell);
      if (text !== undefined) solution = solve(text);
      assert.equal(solution.cases, 1);
    }
  }
});

test("invents a board that takes the wanted number of tilts", () => {
  for (let moves = 1; moves <= 12; moves++) {
    const text = invent("15653", { size: { rows: 8, columns: 9 }, moves }, moves);
    assert.match(text, /^8 9\n/);
    assert.equal(solve(text, { variant: "15653" }).output, String(moves));
  }
});

test("the hunt names a program that forgets the limit", () => {
  const hunt = new Hunt({ variant: "13460" });
  for (let input = hunt.next(); input !== undefined; input = hunt.next()) {
    const stdout = solve(input, { variant: "15653" }).output;
    hunt.record({ end: "exited", stdout, stderr: "", millis: 1, readFile: false });
  }
  const { verdict, failure } = hunt.report();
  assert.deepEqual([verdict, failure.expected, failure.mistake.id], ["wrong", "-1", "no-limit"]);
});

test("the catalogue and the test cases agree with solve", () => {
  for (const { mistake, input, right, wrong } of catalogue("21611")) {
    const solution = solve(input, { variant: "21611" });
    assert.equal(solution.output, right);
    assert.ok(
      solution.explainAnswer(wrong).possibilities.some((found) => found.mistake.id === mistake.id),
    );
  }
  for (const { input, output } of testCases("tower-defense", false)) {
    assert.equal(`${solve(input, { variant: "tower-defense" }).output}\n`, output);
  }
});

test("freed solutions give their memory back", () => {
  const round = () => {
    const solution = solve(invent("21611", { size: { rows: 49, columns: 49 }, moves: 20 }, 1));
    step(solution, solution.steps - 1);
    solution.free();
    return memory.buffer.byteLength;
  };
  const settled = Array.from({ length: 20 }, round).at(-1);
  assert.equal(Array.from({ length: 300 }, round).at(-1), settled);
});
