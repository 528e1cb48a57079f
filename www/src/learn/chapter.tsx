/** One chapter: its idea, its picture, its function, and its mistakes. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { open } from "../state/input.ts";
import { listingLanguage } from "../state/listing-language.ts";
import { position } from "../state/playback.ts";
import { isStale, solved } from "../state/solved.ts";
import { copy } from "../ui/clipboard.ts";
import { say } from "../words/index.ts";
import { Code, LanguageSwitch } from "./code.tsx";
import { Demonstration, Tally } from "./demonstration.tsx";
import { COMMENT_SIGNS } from "./languages.ts";
import type { Chapter, Lesson } from "./lessons/types.ts";
import { commented, declarations, excerpt, type Line, linesOf, textOfLines } from "./listing.ts";
import { Prose } from "./prose.tsx";
import { beatOf, useScript } from "./use-script.ts";
import { learnWords } from "./words.ts";

type Props = { lesson: Lesson; chapter: Chapter; children: ComponentChildren };

const BLANK: Line = { code: "", part: "", tag: undefined, isStub: false };

export function ChapterPage({ lesson, chapter, children }: Props): JSX.Element {
  const { variant } = solved.value.solution;
  const script = useScript(chapter.id, { tree: chapter.tree, rulersAt: lesson.rulersAt });
  const beat = isStale.value ? undefined : beatOf(script.done?.value, position.value);
  const listing = lesson.listings?.[listingLanguage.value] ?? "";
  const lines = useMemo(
    () => linesOf(listing, [variant, chapter.flavour ?? ""]),
    [listing, variant, chapter],
  );
  const declared = declarations(lines, chapter.introduces ?? []);
  const shown = [
    ...declared,
    ...(declared.length > 0 ? [BLANK] : []),
    ...excerpt(lines, chapter.parts),
  ];
  return (
    <div class="spread chapter">
      <Demonstration chapter={chapter} script={script} beat={beat} />
      <article>
        <div class="idea">
          <h2>{say(chapter.title)}</h2>
          {chapter.idea(variant).map((paragraph) => (
            <p key={paragraph.en}>
              <Prose of={paragraph} />
            </p>
          ))}
          {chapter.trials && (
            <div class="row wrap">
              {chapter.trials.map(({ name, text }) => (
                <button type="button" key={text} onClick={() => open(text, { variant })}>
                  {say(name)}
                </button>
              ))}
            </div>
          )}
        </div>
        <section class="function">
          <div class="row">
            <h3 class="caps">{learnWords.value.code}</h3>
            <LanguageSwitch />
          </div>
          <Code lines={shown} lit={beat?.lit} />
          {chapter.tree && <Tally />}
          <p class="small">{learnWords.value.counting}</p>
        </section>
        {chapter.isSummary && <WholeProgram program={lines} chapters={lesson.chapters} />}
        {children}
      </article>
    </div>
  );
}

/** Each function is headed by the chapter that explains it. */
function WholeProgram({
  program,
  chapters,
}: {
  program: Line[];
  chapters: Chapter[];
}): JSX.Element {
  const t = learnWords.value;
  const lines = commented(program, (part) => {
    const at = chapters.findIndex(({ parts }) => parts[0] === part);
    const title = chapters[at]?.title;
    return title && `${COMMENT_SIGNS[listingLanguage.value]} ${at + 1}. ${say(title)}`;
  });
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
