import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/lib/paths.js";
import { describe, MOST_EVENTS, tableFor } from "../recordings/table.ts";

const OURS = join(ROOT, "crate", "languages", "java");
const QUICK = "-XX:TieredStopAtLevel=1";

const settings = spawnSync("javac", ["-J-XshowSettings:properties", "-J-version"]).stderr;
const home = /java\.home = (.*)/.exec(String(settings))?.[1];

test("java is recorded as the table says", { timeout: 120_000 }, ({ skip }) => {
  skip(!home && !process.env.GUSEUL_NO_SKIP, "it needs a JDK");
  const cwd = mkdtempSync(join(tmpdir(), "guseul-java-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  // JDK 8 keeps its compiler apart.
  const classPath = ["-cp", `.${delimiter}${home}/../lib/tools.jar`];
  const java = (words: string[], input = "") =>
    execFileSync(`${home}/bin/java`, [QUICK, ...classPath, ...words], {
      cwd,
      input,
      stdio: "pipe",
    });

  const sources = readdirSync(OURS, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".java"))
    .map((file) => join(OURS, file));
  execFileSync("javac", [`-J${QUICK}`, ...classPath, "-d", ".", ...sources], { cwd });
  const { code, programs } = tableFor("java");
  writeFileSync(join(cwd, "Main.java"), code);
  java(["guseuljava.compiler.Build", "Main.java", "recorded"]);

  // The host's files and marks are as crate/src/bin/guseul/run describes them.
  writeFileSync(join(cwd, "most_events"), String(MOST_EVENTS));
  for (const program of programs) {
    writeFileSync(join(cwd, "given"), program.name);
    const status = java(["guseuljava.host.Host", "recorded"], "\n").at(-1);
    const recording = readFileSync(join(cwd, "recording"), "utf8");
    expect.soft(describe(program, recording, status !== 0), program.name).toBe(program.expected);
  }
});
