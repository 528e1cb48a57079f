import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test } from "vitest";
import { WWW } from "../../scripts/lib/paths.js";

const SOURCE = join(WWW, "src");
const LANGUAGES = join("..", "..", "crate", "languages");
/** A folder imports only from those before it. The files at the top may import from any. */
const LAYERS = ["base", "engine", "words", "styles", "state", "ui", "export", "check", "learn"];

const imports = new Map(
  readdirSync(SOURCE, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => {
      const code = readFileSync(join(SOURCE, file), "utf8");
      const paths = [...code.matchAll(/\b(?:from |import |import\()"(\.[^"?]*)/g)];
      return [file, paths.map(([, path]) => relative(SOURCE, join(SOURCE, dirname(file), path)))];
    }),
);

function rank(file) {
  const [folder, ...rest] = file.split(sep);
  if (rest.length === 0) return LAYERS.length;
  assert.ok(LAYERS.includes(folder), `${folder} is not one of the layers`);
  return LAYERS.indexOf(folder);
}

test("the page's imports go one way, and only the engine reaches the module", () => {
  assert.ok(imports.get("app.tsx").includes(join("check", "panel.tsx")));
  for (const [file, targets] of imports) {
    for (const target of targets) {
      const owner = target.startsWith(LANGUAGES) ? join("check", "runner") : "engine";
      const isAllowed = target.startsWith("..")
        ? file.startsWith(owner + sep)
        : rank(target) <= rank(file);
      assert.ok(isAllowed, `${file} imports ${target}`);
    }
  }
});

test("no file of the page imports itself, through any others", () => {
  const cleared = new Set();
  const visit = (file, way) => {
    assert.ok(!way.includes(file), [...way, file].join(" → "));
    if (cleared.has(file)) return;
    for (const target of imports.get(file) ?? []) visit(target, [...way, file]);
    cleared.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
});
