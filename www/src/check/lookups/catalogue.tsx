/** Every known mistake, each with a small input that exposes it. */

import type { JSX } from "preact";
import { compare } from "../../state/actions.ts";
import { open } from "../../state/input.ts";
import { solved } from "../../state/solved.ts";
import { Meanwhile } from "../../ui/trouble.tsx";
import { useWorker } from "../../ui/use-worker.ts";
import { MistakeCard } from "../mistake-card.tsx";
import { checkWords } from "../words.ts";

export function Catalogue(): JSX.Element {
  const { variant } = solved.value.solution;
  const call = useWorker((calls) => calls.catalogue(variant), [variant]);
  const firstLine = (text: string): string => text.split("\n")[0] ?? "";
  return (
    <>
      <Meanwhile {...call} />
      {call.done?.value.map(({ mistake, input, right, wrong }) => {
        const show = (): void => {
          open(input, { variant });
          compare({ mistake: mistake.id, form: 0 });
        };
        return (
          <MistakeCard key={mistake.id} mistake={mistake} onCompare={show}>
            <div class="row">
              <pre>{input}</pre>
              <p class="small">{checkWords.value.answers(firstLine(right), firstLine(wrong))}</p>
            </div>
          </MistakeCard>
        );
      })}
    </>
  );
}
