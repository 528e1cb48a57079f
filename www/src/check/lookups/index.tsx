/** Three ways to find a mistake without running any code. */

import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { catalogue, TEXT_LIMIT } from "../../engine/index.ts";
import { open, watch } from "../../state/actions.ts";
import { refusal, solved } from "../../state/solved.ts";
import { words } from "../../words/index.ts";
import { MistakeCard } from "../mistake-card.tsx";
import { PrintsFinding } from "../prints-finding.tsx";
import { checkWords } from "../words.ts";

/** Kept out here, to be as the user left them on coming back from the board. */
const unfolded = signal<string | undefined>(undefined);
const printed = signal("");
const prints = signal("");

const variant = computed(() => solved.value.solution.variant);
const entries = computed(() => catalogue(variant.value));

export function Lookups(): JSX.Element | null {
  const t = checkWords.value;
  const { solution, puzzle } = solved.value;
  if (!puzzle.checking?.mistakes.length) return null;
  return (
    <div class="lookups">
      <h2 class="caps">{t.withoutCode}</h2>
      {!refusal.value && (
        <Fold id="printed" title={t.printed}>
          <Printed />
        </Fold>
      )}
      {!refusal.value && solution.checkPrints("") && (
        <Fold id="prints" title={t.debug}>
          <Prints />
        </Fold>
      )}
      <Fold id="catalogue" title={t.catalogue}>
        <Catalogue />
      </Fold>
    </div>
  );
}

function Fold({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const isOpen = unfolded.value === id;
  const toggle = (event: Event): void => {
    event.preventDefault();
    unfolded.value = isOpen ? undefined : id;
  };
  return (
    <details open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button to the browser */}
      <summary onClick={toggle}>{title}</summary>
      {isOpen && children}
    </details>
  );
}

function Printed(): JSX.Element {
  const t = checkWords.value;
  const { solution, overview } = solved.value;
  const answer = printed.value.trim();
  const found = solution.possibilities(answer);
  const isRight = answer === overview.answer.split("\n")[0];
  return (
    <>
      <label>
        {t.printedLabel}
        <input
          value={printed.value}
          onInput={(event) => {
            printed.value = event.currentTarget.value;
          }}
        />
      </label>
      <p role="status">
        {answer && (isRight ? t.printedRight : found.length > 0 ? t.possible : t.impossible)}
      </p>
      {found.map(({ mistake, form }) => (
        <MistakeCard
          key={mistake.id}
          mistake={mistake}
          onCompare={() => watch({ mistake: mistake.id, form })}
        />
      ))}
    </>
  );
}

function Prints(): JSX.Element {
  const t = words.value;
  const isTooLong = new Blob([prints.value]).size > TEXT_LIMIT;
  const report =
    prints.value.trim() && !isTooLong ? solved.value.solution.checkPrints(prints.value) : undefined;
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
      {isTooLong && <p class="note bad">{t.input.tooLarge}</p>}
      {report && <PrintsFinding report={report} />}
    </>
  );
}

function Catalogue(): JSX.Element {
  const firstLine = (text: string): string => text.split("\n")[0] ?? "";
  return (
    <>
      {entries.value.map(({ mistake, input, right, wrong }) => {
        const compare = (): void => {
          open(input, { variant: variant.value });
          watch({ mistake: mistake.id, form: 0 });
        };
        return (
          <MistakeCard key={mistake.id} mistake={mistake} onCompare={compare}>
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
