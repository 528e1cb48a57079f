/** The mistakes that people make in a chapter, each one click from its run beside the right one. */

import type { JSX } from "preact";
import type { Demonstration } from "../engine/index.ts";
import { beginDetour, compare } from "../state/actions.ts";
import { Meanwhile } from "../ui/trouble.tsx";
import type { Awaiting } from "../ui/use-worker.ts";
import { say } from "../words/index.ts";
import { learnWords } from "./words.ts";

function show({ mistake, input }: Demonstration): void {
  beginDetour(input);
  compare({ mistake: mistake.id, form: 0 });
}

type Props = { ids: string[]; catalogue: Awaiting<Demonstration[]> };

export function Mistakes({ ids, catalogue }: Props): JSX.Element {
  const t = learnWords.value;
  const known = catalogue.done?.value ?? [];
  const own = ids.flatMap((id) => known.filter(({ mistake }) => mistake.id === id));
  return (
    <section class="pitfalls">
      <h3 class="caps">{t.mistakes}</h3>
      <Meanwhile {...catalogue} />
      {own.map((entry) => (
        <button
          type="button"
          key={entry.mistake.id}
          data-mistake={entry.mistake.id}
          onClick={() => show(entry)}
        >
          <b>{say(entry.mistake.title)}</b>
          <span>{say(entry.mistake.what)}</span>
          <em>{t.compare} →</em>
        </button>
      ))}
    </section>
  );
}
