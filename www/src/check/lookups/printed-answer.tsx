/** "My program printed something else": the mistakes that give that answer. */

import type { JSX } from "preact";
import { compare } from "../../state/actions.ts";
import { solved } from "../../state/solved.ts";
import { printedAnswers } from "../../state/texts/journals.ts";
import { Meanwhile } from "../../ui/trouble.tsx";
import { undoKeys } from "../../ui/undo.tsx";
import { useWorker } from "../../ui/use-worker.ts";
import { say } from "../../words/index.ts";
import { boxOf } from "../box.ts";
import { MistakeCard } from "../mistake-card.tsx";
import { checkWords } from "../words.ts";

const printed = boxOf(printedAnswers);

export function PrintedAnswer(): JSX.Element {
  const answer = printed.draft.value.text.trim();
  return (
    <>
      <label>
        {checkWords.value.printedLabel}
        <input
          value={printed.draft.value.text}
          onInput={(event) => printed.write(event.currentTarget.value)}
          {...undoKeys(printed, () => printed.draft.value.text)}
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
          onCompare={() => compare({ mistake: mistake.id, form })}
        />
      ))}
    </>
  );
}
