// Java's turn is in ../unit/record-java.test.ts, since it needs no browser.
import { expect } from "@playwright/test";
import { describe, tableFor } from "../recordings/table.ts";
import { test } from "./fixtures.ts";
import { recordEach } from "./replay.ts";

for (const language of ["python", "cpp", "javascript"] as const) {
  test(`${language} is recorded as the table says`, async ({ runner }) => {
    test.slow();
    const { code, programs } = tableFor(language);
    const names = programs.map(({ name }) => name);
    const runs = await recordEach(runner, language, code, names);
    for (const [index, program] of programs.entries()) {
      const { recording, end, stderr } = runs[index];
      const described = describe(program, recording, end === "crashed");
      expect.soft(described, program.name).toBe(program.expected);
      expect.soft(end === "timeout", program.name).toBe(described.startsWith("cut"));
      expect.soft(stderr, program.name).not.toContain("recorder");
    }
  });
}
