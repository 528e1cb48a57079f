import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linkPreview } from "../../scripts/plugins/link-preview.js";
import { installFor } from "../../src/check/install.ts";

test("a published page offers each system a file that the release makes", () => {
  const workflow = readFileSync(new URL("../../../.github/workflows/release.yml", import.meta.url));
  const offered = ["Windows NT 10.0", "Macintosh", "X11; Linux x86_64", "X11; Linux aarch64"].map(
    (system) => /download\/guseul-([^.]+)/.exec(installFor("https://x/y", system).link)[1],
  );
  const made = [...String(workflow).matchAll(/, name: ([^,]+)/g)].map(([, name]) => name);
  expect(offered).toEqual(made);
  expect(installFor("https://x/y", "Linux; Android 15").link).toBe("https://x/y/releases/latest");
});

test("a link's preview names its picture by a whole address", () => {
  for (const address of ["https://me.example/guseul", "https://me.example/guseul/"])
    expect(linkPreview(address).transformIndexHtml()[0].attrs.content).toBe(
      "https://me.example/guseul/link-preview.png",
    );
});
