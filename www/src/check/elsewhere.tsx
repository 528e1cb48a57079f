/** For code that cannot run here: the command that checks it, and the cases to take away. */

import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { inWorker } from "../engine/index.ts";
import { download } from "../export/download.ts";
import { notify } from "../state/notice.ts";
import { solved } from "../state/solved.ts";
import { Snippet } from "../ui/snippet.tsx";
import { sayError } from "../words/index.ts";
import { codeLanguage, work } from "./code.ts";
import { installFor } from "./install.ts";
import { LANGUAGES } from "./languages/index.ts";
import { checkWords } from "./words.ts";

async function downloadCases(variant: string, examStyle: boolean): Promise<void> {
  const cases = await inWorker((calls) => calls.testCases(variant, examStyle));
  const files = cases.flatMap(({ name, input, output }) => [
    [`${name}.in`, strToU8(input)] as const,
    [`${name}.out`, strToU8(output)] as const,
  ]);
  const zip = zipSync(Object.fromEntries(files), { level: 1 });
  download(`guseul-${variant}.zip`, new Blob([zip.slice()], { type: "application/zip" }));
}

export function Elsewhere(): JSX.Element {
  const t = checkWords.value;
  const { variant } = solved.value.solution;
  const { code, examStyle } = work.value;
  const file = LANGUAGES[codeLanguage.value].fileName(code);
  const { system, link, command } = installFor(
    import.meta.env.GUSEUL_REPOSITORY,
    navigator.userAgent,
  );
  return (
    <>
      {link && (
        <p>
          <a href={link} rel="noreferrer">
            {t.getCommand(system)}
          </a>
        </p>
      )}
      <Snippet title={t.useCommand} text={`${command} check ${file}`} wraps />
      <p class="small">
        {t.whereToRun[link ? (system === "Windows" ? "unzipped" : "beside") : "checkout"]}
      </p>
      <div class="row">
        <button type="button" onClick={() => download(file, new Blob([code]))}>
          {t.saveAs(file)}
        </button>
        <button
          type="button"
          onClick={() =>
            downloadCases(variant, examStyle).catch((error) => notify(sayError(error)))
          }
        >
          {t.zip}
        </button>
      </div>
    </>
  );
}
