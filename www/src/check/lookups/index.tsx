/** Three ways to find a mistake without running any code. */

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { isStale, solved } from "../../state/solved.ts";
import { checkWords } from "../words.ts";
import { Catalogue } from "./catalogue.tsx";
import { PrintedAnswer } from "./printed-answer.tsx";
import { Prints } from "./prints.tsx";

/** Kept out here, to be as the user left it on coming back from the board. */
const unfolded = signal<string | undefined>(undefined);

export function Lookups(): JSX.Element | null {
  const t = checkWords.value;
  const { puzzle } = solved.value;
  if (!puzzle.checking?.mistakes.length) return null;
  return (
    <div class="lookups">
      <h2 class="caps">{t.withoutCode}</h2>
      {!isStale.value && (
        <Fold id="printed" title={t.printed}>
          <PrintedAnswer />
        </Fold>
      )}
      {!isStale.value && (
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
