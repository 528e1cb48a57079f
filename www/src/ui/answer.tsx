import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Listing, Overview } from "../engine/index.ts";
import { chooseCase, chooseVariant } from "../state/actions.ts";
import { isAnswerHidden, revealAnswer } from "../state/hidden-answer.ts";
import { chosenCase, isStale, solved } from "../state/solved.ts";
import { isTilting } from "../state/view.ts";
import { say, words } from "../words/index.ts";
import { Choices } from "./choices.tsx";
import { copy } from "./clipboard.ts";
import { IconButton } from "./icons.tsx";
import { Table } from "./table.tsx";

/** A list of cases shows this many round the chosen one. */
const LISTED_CASES = 500;

export function Answer(): JSX.Element {
  const t = words.value.answer;
  const overview = isStale.value ? undefined : solved.value.overview;
  const isTable = overview !== undefined && /\n.*\n/.test(overview.answer);
  // The table is large, and the same until the answer changes.
  const table = useMemo(() => isTable && <Table text={overview.answer} />, [overview?.answer]);
  const output = (
    <output
      data-testid="answer"
      class={isTable ? "table" : ""}
      hidden={isAnswerHidden.value}
      tabIndex={isTable ? 0 : undefined}
      aria-labelledby="answer-title"
      aria-live={isTable ? "off" : "polite"}
    >
      {table || overview?.answer}
    </output>
  );
  return (
    <section class="answer" aria-labelledby="answer-title">
      <div class="headline">
        <h2 id="answer-title" class="caps">
          {t.title}
        </h2>
        {isTable ? <p>{say(overview.explanation)}</p> : output}
        {isAnswerHidden.value && overview && (
          <button type="button" onClick={revealAnswer}>
            {t.tell}
          </button>
        )}
      </div>
      {overview && (
        <div class="particulars">
          {isTable && (
            <div class="row">
              {output}
              <IconButton
                icon="copy"
                label={words.value.copy}
                onClick={() => copy(overview.answer)}
              />
            </div>
          )}
          {/* Whoever plays by hand may ask how many moves it takes, but not which. */}
          {!isTable && !isTilting.value && <p class="explanation">{say(overview.explanation)}</p>}
          {overview.cases.length > 1 && <Cases cases={overview.cases} />}
          <Details overview={overview} />
        </div>
      )}
    </section>
  );
}

function Details({ overview }: { overview: Overview }): JSX.Element {
  const t = words.value.answer;
  const listing = overview.cases[chosenCase.value];
  const claim = isAnswerHidden.value ? undefined : listing?.claim;
  const shown = (output: string): string =>
    isTilting.value ? (output.split("\n")[0] ?? "") : output.replace("\n", " ");
  const readings = overview.readings.map(({ variant, output }) => ({
    label: (
      <>
        <b title={say(variant.name)}>{say(variant.source)}</b> <span>{say(variant.gist)}</span>{" "}
        {!isAnswerHidden.value && <code>{shown(output)}</code>}
      </>
    ),
    chosen: variant.id === listing?.variant.id,
    choose: () => chooseVariant(variant.id),
  }));
  return (
    <>
      {claim && (
        <p class={claim.agrees ? "note good" : "note bad"}>
          {(claim.agrees ? t.agrees : t.differs)(claim.line, claim.answer)}
          {claim.variant && ` ${t.fitsVariant(say(claim.variant.source))}`}
        </p>
      )}
      {overview.notes.map((note) => (
        <p class="note" key={note.en}>
          {say(note)}
        </p>
      ))}
      {readings.length > 1 && (
        <details class="variants">
          <summary>{t.variants}</summary>
          <Choices label={t.variants} kind="readings" choices={readings} />
        </details>
      )}
    </>
  );
}

function Cases({ cases }: { cases: Listing[] }): JSX.Element {
  const t = words.value.answer;
  const first = Math.max(0, chosenCase.value - LISTED_CASES / 2);
  const outcome = ({ answer, claim }: Listing): string =>
    t.gives(answer) + (claim ? (claim.agrees ? " ✓" : ` ≠ ${claim.answer}`) : "");
  return (
    <label class="row">
      <span class="caps">{t.cases(cases.length)}</span>
      <select
        value={chosenCase.value}
        onChange={(event) => chooseCase(Number(event.currentTarget.value))}
      >
        {cases.slice(first, first + LISTED_CASES).map((listing, offset) => (
          <option key={first + offset} value={first + offset}>
            {t.case(first + offset + 1) + (isAnswerHidden.value ? "" : outcome(listing))}
          </option>
        ))}
      </select>
    </label>
  );
}
