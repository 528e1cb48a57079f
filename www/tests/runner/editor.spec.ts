import { expect } from "@playwright/test";
import { detectLanguage } from "../../src/check/languages/detect.ts";
import { test } from "./fixtures.ts";

const SAMPLES: string[][] = [
  ["python", ""],
  ["python", "n, m = map(int, input().split())\r\nprint(n // m)"],
  ["python", "# include the wall; cin >> n; int main()\n'''\n#include <stdio.h>\n'''\nprint('#')"],
  ["c", '#include <stdio.h>\n// cout << x; using namespace std;\nint main() { printf("::"); }'],
  ["c", "#include <stdbool.h>\ntypedef struct P { bool on; } P;\nP p;\nint main() {}"],
  ["c", "#include <stdio.h>\nstruct P { int x; };\nstruct P queue[9];\nint main() {}"],
  ["cpp", "#include<bits/stdc++.h>\nint main() {}"],
  ["cpp", "#include <stdio.h>\nstruct P { int x; };\nP queue[9];\nint main() {}"],
  ["cpp", "#include <stdio.h>\nbool seen[9];\nint main() {}"],
  ["cpp", "#include <stdio.h>\nconst int N = 9;\nint seen[N];\nint main() {}"],
  ["cpp", "#include <stdio.h>\nvoid roll(int &x) {}\nint main() {}"],
  ["java", "import java.util.*;\nclass Main { public static void main(String[] a) { print(1); } }"],
  ["javascript", "/* def f(): print(1) */ const [n] = require('fs').readFileSync(0);\nprint(n);"],
  ["javascript", "import fs from 'fs'\nconsole.log(`#include <stdio.h>`)"],
];

test("the language is recognised from the code", () => {
  for (const [language, code] of SAMPLES) expect(detectLanguage(code), code).toBe(language);
});

test("the editor marks errors, reports edits, and lets the keyboard out", async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const editor = await page.evaluateHandle(() => {
    document.body.innerHTML = '<div style="height: 300px"></div><button>next</button><p></p>';
    const [parent, , echo] = document.body.children as unknown as HTMLElement[];
    const editor = harness.createEditor({ onChange: (code) => echo?.replaceChildren(code) });
    editor.mount(parent);
    return editor;
  });
  await editor.evaluate((editor) => {
    editor.show("a", "one\ntwo three");
    editor.setLanguage("cpp");
    editor.setWords({ label: "코드", placeholder: "" });
    editor.showDiagnostics([{ line: 2, column: 5, message: "no" }]);
    editor.goTo(99, 99);
  });
  const code = page.getByTestId("code");
  await expect(code).toHaveAccessibleName("코드");
  await expect(page.locator(".cm-editor")).toHaveCSS("height", "300px");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("three");
  await expect(page.locator("p")).toBeEmpty();

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["dropped"], "main.py"));
    return transfer;
  });
  await code.dispatchEvent("drop", { dataTransfer });
  await page.keyboard.type("!");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button")).toBeFocused();
  await expect(page.locator("p")).toHaveText("one two three!");
});
