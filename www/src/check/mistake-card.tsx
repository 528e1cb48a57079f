import type { ComponentChildren, JSX } from "preact";
import type { Mistake } from "../engine/index.ts";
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
