/** A stretch of a listing, with the lines that are running lit, and their values beside them. */

import { classHighlighter, highlightCode } from "@lezer/highlight";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GRAMMARS } from "../check/editor/grammars.ts";
import { LANGUAGES } from "../check/languages/index.ts";
import type { Lit } from "../engine/index.ts";
import {
  chooseListingLanguage,
  listingLanguage,
  TAUGHT,
  type Taught,
} from "../state/listing-language.ts";
import { Choices } from "../ui/choices.tsx";
import { type Line, textOfLines } from "./listing.ts";
import { learnWords } from "./words.ts";

/** They are larger than the lessons, so the code is plain until they come, or if they never do. */
const grammars = signal<typeof GRAMMARS | undefined>(undefined);
import("../check/editor/grammars.ts").then(
  (loaded) => {
    grammars.value = loaded.GRAMMARS;
  },
  () => undefined,
);

function coloured(text: string, language: Taught): (JSX.Element | string)[][] {
  const parser = grammars.value?.[language]().language.parser;
  if (!parser) return text.split("\n").map((line) => [line]);
  const lines: JSX.Element[][] = [[]];
  highlightCode(
    text,
    parser.parse(text),
    classHighlighter,
    (piece, classes) => lines.at(-1)?.push(<span class={classes}>{piece}</span>),
    () => lines.push([]),
  );
  return lines;
}

function valuesOf({ values }: Lit): string {
  return values.map(([name, value]) => `${name} = ${value}`).join(", ");
}

export function Code({ lines, lit = [] }: { lines: Line[]; lit?: Lit[] }): JSX.Element {
  const scroller = useRef<HTMLPreElement>(null);
  const language = listingLanguage.value;
  const text = textOfLines(lines);
  const pieces = useMemo(() => coloured(text, language), [text, grammars.value]);
  useLayoutEffect(() => keepLitInSight(scroller.current), [lit, text]);
  return (
    <pre
      class="listing"
      ref={scroller}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      style={{ "--lines": lines.length }}
      data-testid="listing"
    >
      {lines.map(({ tag }, at) => {
        const running = lit.find((line) => line.tag === tag);
        return (
          <span key={at} class={running ? "lit" : undefined}>
            <code>{pieces[at]}</code>
            {running?.values[0] && <var>{valuesOf(running)}</var>}
          </span>
        );
      })}
    </pre>
  );
}

/** Scrolls the listing alone. The page stays where its reader put it. */
function keepLitInSight(listing: HTMLElement | null): void {
  const lit = [...(listing?.querySelectorAll<HTMLElement>(".lit") ?? [])];
  const [top, bottom] = [lit[0], lit.at(-1)];
  if (!listing || !top || !bottom) return;
  const least = bottom.offsetTop + 2 * bottom.offsetHeight - listing.clientHeight;
  const most = top.offsetTop - top.offsetHeight;
  listing.scrollTo({ top: Math.max(Math.min(listing.scrollTop, most), least) });
}

export function LanguageSwitch(): JSX.Element {
  const choices = TAUGHT.map((language) => ({
    label: LANGUAGES[language].name,
    chosen: language === listingLanguage.value,
    choose: () => chooseListingLanguage(language),
  }));
  return <Choices label={learnWords.value.language} kind="segments" choices={choices} />;
}
