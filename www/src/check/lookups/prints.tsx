/** "Compare my debug prints". */

import type { JSX } from "preact";
import { TEXT_LIMIT } from "../../engine/index.ts";
import { solved } from "../../state/solved.ts";
import { prints } from "../../state/texts/journals.ts";
import { acceptDrops } from "../../ui/files.ts";
import { Meanwhile } from "../../ui/trouble.tsx";
import { UndoRedo, undoKeys } from "../../ui/undo.tsx";
import { Unstored } from "../../ui/unstored.tsx";
import { useWorker } from "../../ui/use-worker.ts";
import { words } from "../../words/index.ts";
import { boxOf } from "../box.ts";
import { FollowedCard } from "../follow/card.tsx";
import { checkWords } from "../words.ts";

const box = boxOf(prints);

export function Prints(): JSX.Element {
  const { text } = box.draft.value;
  return (
    <div class="results" {...acceptDrops((dropped) => box.write(dropped, "pasted"))}>
      <label>
        {checkWords.value.debugLabel}
        <textarea
          data-testid="prints"
          rows={7}
          wrap="off"
          spellcheck={false}
          value={text}
          onInput={(event) => box.write(event.currentTarget.value)}
          {...undoKeys(box, () => box.draft.value.text)}
        />
      </label>
      <UndoRedo of={box} within={checkWords.value.prints} />
      <Unstored draft={box.draft.value} />
      {new Blob([text]).size > TEXT_LIMIT ? (
        <p class="note bad">{words.value.input.tooLarge(TEXT_LIMIT)}</p>
      ) : (
        text.trim() && <FollowedPrints text={text} />
      )}
    </div>
  );
}

function FollowedPrints({ text }: { text: string }): JSX.Element {
  const { source, solution } = solved.value;
  const call = useWorker(
    async (calls) => {
      const followed = await calls.followPrints(source, text);
      return followed && { followed, variant: solution.variant };
    },
    [source, text],
  );
  return call.done?.value ? <FollowedCard of={call.done.value} /> : <Meanwhile {...call} />;
}
