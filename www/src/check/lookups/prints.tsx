/** "Compare my debug prints". */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { TEXT_LIMIT } from "../../engine/index.ts";
import { solved } from "../../state/solved.ts";
import { Meanwhile } from "../../ui/trouble.tsx";
import { useWorker } from "../../ui/use-worker.ts";
import { words } from "../../words/index.ts";
import { PrintsFinding } from "../prints-finding.tsx";
import { checkWords } from "../words.ts";

const prints = signal("");

export function Prints(): JSX.Element {
  return (
    <>
      <label>
        {checkWords.value.debugLabel}
        <textarea
          rows={7}
          wrap="off"
          spellcheck={false}
          value={prints.value}
          onInput={(event) => {
            prints.value = event.currentTarget.value;
          }}
        />
      </label>
      {new Blob([prints.value]).size > TEXT_LIMIT ? (
        <p class="note bad">{words.value.input.tooLarge(TEXT_LIMIT)}</p>
      ) : (
        prints.value.trim() && <Finding text={prints.value} />
      )}
    </>
  );
}

function Finding({ text }: { text: string }): JSX.Element {
  const { source } = solved.value;
  const call = useWorker((calls) => calls.checkPrints(source, text), [source, text]);
  return call.done?.value ? <PrintsFinding report={call.done.value} /> : <Meanwhile {...call} />;
}
