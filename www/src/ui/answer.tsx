import type { JSX } from "preact";
import type { Listing, Overview } from "../engine/index.ts";
import { chooseCase, chooseVariant } from "../state/actions.ts";
import { chosenCase, isStale, solved } from "../state/solved.ts";
import { isTilting } from "../state/view.ts";
import { say, words } from "../words/index.ts";
import { Choices } from "./choices.tsx";
import { copy } from "./clipboard.ts";
import { IconButton } from "./icons.tsx";

/** A list of cases shows this many round the chosen one. */
const LISTED_CASES = 500;

export function Answer(): JSX.Element {
  const t = words.value.answer;
  const overview = isStale.value ? undefined : solved.value.overview;
  const rows = overview?.answer.split(/(?<=\n)/) ?? [];
  const isTable = rows.length > 2;
  return (
    <section class="answer" aria-labelledby="answer-title">
      {overview && overview.cases.length > 1 && <Cases cases={overview.cases} />}
      <div class="row">
        <h2 id="answer-title" class="caps">
          {t.title}
        </h2>
        {overview && isTable && (
          <IconButton icon="copy" label={words.value.copy} onClick={() => copy(overview.answer)} />
        )}
      </div>
      {/* A row to an element lets the browser skip the layout of those out of sight. */}
      <output
        data-testid="answer"
        class={isTable ? "table" : ""}
        tabIndex={isTable ? 0 : undefined}
        aria-labelledby="answer-title"
        aria-live={isTable ? "off" : "polite"}
      >
        {isTable ? rows.map((row, key) => <span key={key}>{row}</span>) : overview?.answer}
      </output>
      {overview && <Details overview={overview} />}
    </section>
  );
}

function Details({ overview }: { overview: Overview }): JSX.Element {
  const t = words.value.answer;
  const listing = overview.cases[chosenCase.value];
  const claim = listing?.claim;
  // Whoever plays by hand is told how many tilts it takes, but not which.
  const hidesWay = isTilting.value;
  const readings = overview.readings.map(({ variant, output }) => ({
    label: (
      <>
        <b>{variant.id}</b> <span>{say(variant.gist)}</span>{" "}
        <code>{hidesWay ? output.split("\n")[0] : output.replace("\n", " ")}</code>
      </>
    ),
    chosen: variant.id === listing?.variant.id,
    choose: () => chooseVariant(variant.id),
  }));
  return (
    <>
      {!hidesWay && <p class="explanation">{say(overview.explanation)}</p>}
      {claim && (
        <p class={claim.agrees ? "note good" : "note bad"}>
          {(claim.agrees ? t.agrees : t.differs)(claim.line, claim.answer)}
          {claim.variant && ` ${t.fitsVariant(claim.variant.id)}`}
        </p>
      )}
      {readings.length > 0 && <Choices label={t.variants} kind="readings" choices={readings} />}
      {overview.notes.map((note) => (
        <p class="note" key={note.en}>
          {say(note)}
        </p>
      ))}
    </>
  );
}

function Cases({ cases }: { cases: Listing[] }): JSX.Element {
  const t = words.value.answer;
  const first = Math.max(0, chosenCase.value - LISTED_CASES / 2);
  const claimMark = ({ claim }: Listing): string =>
    claim ? (claim.agrees ? " ✓" : ` ≠ ${claim.answer}`) : "";
  return (
    <label class="row">
      <span class="caps">{t.cases(cases.length)}</span>
      <select
        value={chosenCase.value}
        onChange={(event) => chooseCase(Number(event.currentTarget.value))}
      >
        {cases.slice(first, first + LISTED_CASES).map((listing, offset) => (
          <option key={first + offset} value={first + offset}>
            {t.case(first + offset + 1, listing.answer) + claimMark(listing)}
          </option>
        ))}
      </select>
    </label>
  );
}
