/** "My program printed something else": the mistakes that give that answer. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { watch } from "../../state/actions.ts";
import { solved } from "../../state/solved.ts";
import { Meanwhile } from "../../ui/trouble.tsx";
import { useWorker } from "../../ui/use-worker.ts";
import { say } from "../../words/index.ts";
import { MistakeCard } from "../mistake-card.tsx";
import { checkWords } from "../words.ts";

const printed = signal("");

export function PrintedAnswer(): JSX.Element {
  const answer = printed.value.trim();
  return (
    <>
      <label>
        {checkWords.value.printedLabel}
        <input
          value={printed.value}
          onInput={(event) => {
            printed.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="results" role="status">
        {answer && <Possibilities answer={answer} />}
      </div>
    </>
  );
}

function Possibilities({ answer }: { answer: string }): JSX.Element {
  const { source } = solved.value;
  const call = useWorker((calls) => calls.explainAnswer(source, answer), [source, answer]);
  if (!call.done) return <Meanwhile {...call} />;
  const { words, possibilities } = call.done.value;
  return (
    <>
      <p>{say(words)}</p>
      {possibilities.map(({ mistake, form }) => (
        <MistakeCard
          key={mistake.id}
          mistake={mistake}
          onCompare={() => watch({ mistake: mistake.id, form })}
        />
      ))}
    </>
  );
}
