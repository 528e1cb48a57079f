/** A stray debug print, with the way to see it on the board. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { PrintsReport } from "../engine/index.ts";
import { change } from "../state/input.ts";
import { jump } from "../state/playback.ts";
import { mismatch } from "../state/view.ts";
import { say } from "../words/index.ts";
import { checkWords } from "./words.ts";

export function PrintsFinding({
  report,
  load,
}: {
  report: PrintsReport;
  load?: () => void;
}): JSX.Element {
  const show = (): void =>
    batch(() => {
      load?.();
      change({ mode: "watch" });
      jump(report.step ?? 0);
      mismatch.value = report;
    });
  return (
    <div class="card" role="status">
      <p>{say(report.words)}</p>
      {report.step !== undefined && (
        <button type="button" onClick={show}>
          {checkWords.value.showCells}
        </button>
      )}
    </div>
  );
}
