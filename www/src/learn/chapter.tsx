/** One chapter: its idea, its picture, its function, and its mistakes. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { position } from "../state/playback.ts";
import { isStale, solved } from "../state/solved.ts";
import { copy } from "../ui/clipboard.ts";
import { say } from "../words/index.ts";
import { Code, LanguageSwitch } from "./code.tsx";
import { Demonstration, Tally } from "./demonstration.tsx";
import { reading } from "./languages.ts";
import type { Chapter, Lesson } from "./lessons/types.ts";
import { excerpt, type Line, linesOf, textOfLines } from "./listing.ts";
import { Prose } from "./prose.tsx";
import { beatOf, useScript } from "./use-script.ts";
import { learnWords } from "./words.ts";

type Props = { lesson: Lesson; chapter: Chapter; children: ComponentChildren };

export function ChapterPage({ lesson, chapter, children }: Props): JSX.Element {
  const { variant } = solved.value.solution;
  const script = useScript(chapter.id, { tree: chapter.tree, rulersAt: lesson.rulersAt });
  const beat = isStale.value ? undefined : beatOf(script.done?.value, position.value);
  const listing = lesson.listings?.[reading.value.language] ?? "";
  const lines = useMemo(
    () => linesOf(listing, [variant, chapter.flavour ?? ""]),
    [listing, variant, chapter],
  );
  return (
    <div class="spread chapter">
      <Demonstration chapter={chapter} script={script} beat={beat} rulersAt={lesson.rulersAt} />
      <article>
        <div class="idea">
          <h2>{say(chapter.title)}</h2>
          {chapter.idea(variant).map((paragraph) => (
            <p key={paragraph.en}>
              <Prose of={paragraph} />
            </p>
          ))}
        </div>
        <section class="function">
          <div class="row">
            <h3 class="caps">{learnWords.value.code}</h3>
            <LanguageSwitch />
          </div>
          <Code lines={excerpt(lines, chapter.parts)} lit={beat?.lit} />
          {chapter.tree && <Tally />}
        </section>
        {chapter.isSummary && <WholeProgram lines={lines} />}
        {children}
      </article>
    </div>
  );
}

function WholeProgram({ lines }: { lines: Line[] }): JSX.Element {
  const t = learnWords.value;
  return (
    <details class="whole">
      <summary>{t.whole}</summary>
      <button type="button" onClick={() => copy(textOfLines(lines))}>
        {t.copyWhole}
      </button>
      <Code lines={lines} />
    </details>
  );
}
