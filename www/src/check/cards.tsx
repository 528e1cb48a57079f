/** A mistake, or a stray debug print, with the way to see it on the board. */

import { batch } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Mistake, PrintsReport } from "../core.ts";
import { change } from "../state/actions.ts";
import { mismatch } from "../state/view.ts";
import { say } from "../words/index.ts";
import { checkWords } from "./words.ts";

type MistakeProps = {
  mistake: Mistake;
  lead?: string;
  onCompare(): void;
  children?: ComponentChildren;
};

export function MistakeCard({ mistake, lead, onCompare, children }: MistakeProps): JSX.Element {
  const t = checkWords.value;
  return (
    <div class="card" data-mistake={mistake.id}>
      {lead && <p class="small">{lead}</p>}
      <h3>
        {say(mistake.title)} <code>{mistake.id}</code>
      </h3>
      <p>{say(mistake.what)}</p>
      <p>
        <b>{t.fix}</b> {say(mistake.fix)}
      </p>
      {children}
      <button type="button" class={lead && "primary"} onClick={onCompare}>
        {t.compare}
      </button>
    </div>
  );
}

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
      change({ mode: "watch" }, report.step);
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
