/** "Learn": the lesson of the puzzle on show, a chapter at a time. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { following } from "../check/follow/state.ts";
import { puzzleOf, type Words } from "../engine/index.ts";
import { choosePuzzle } from "../state/actions.ts";
import { change } from "../state/input.ts";
import { OPENING } from "../state/scenario.ts";
import { scenario, solved } from "../state/solved.ts";
import { useWorker } from "../ui/use-worker.ts";
import { say } from "../words/index.ts";
import { ChapterPage } from "./chapter.tsx";
// As text, since the build puts every imported style sheet in the first load.
import styles from "./learn.css?inline";
import { LESSONS } from "./lessons/index.ts";
import type { Chapter } from "./lessons/types.ts";
import { Mistakes } from "./mistakes.tsx";
import { ProblemPage } from "./problem.tsx";
import { learnWords } from "./words.ts";
import { WriteIt } from "./write-it.tsx";

export function LearnPanel(): JSX.Element | null {
  const { puzzle, solution } = solved.value;
  const { variant } = solution;
  const catalogue = useWorker((calls) => calls.catalogue(variant), [variant]);
  const lesson = LESSONS[puzzle.id];
  if (!lesson) return null;
  const { chapters, sequel } = lesson;
  const at = chapters.findIndex(({ id }) => id === scenario.value.chapter);
  const [chapter, next] = [chapters[at], chapters[at + 1]];
  const ending = (
    <footer>
      {next && <NextButton name={next.name} go={() => change({ chapter: next.id })} />}
      {sequel && <NextButton name={sequel.name} go={() => openChapter(sequel)} />}
      {lesson.listings && <WriteIt lesson={lesson} />}
    </footer>
  );
  return (
    <div class="learn">
      <style>{styles}</style>
      {chapters.length > 0 && <Contents chapters={chapters} current={chapter} />}
      {chapter ? (
        <ChapterPage key={chapter.id} lesson={lesson} chapter={chapter}>
          <Mistakes ids={chapter.mistakes} catalogue={catalogue} />
          {ending}
        </ChapterPage>
      ) : (
        <ProblemPage lesson={lesson}>{ending}</ProblemPage>
      )}
    </div>
  );
}

function Contents({ chapters, current }: { chapters: Chapter[]; current?: Chapter }): JSX.Element {
  const t = learnWords.value;
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const chosen = list.current?.querySelector("[aria-current]");
    chosen?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [current]);
  const last = following.value?.done;
  const done = last?.variant === solved.value.solution.variant ? last.followed.done : [];
  const isDone = ({ ticks }: Chapter): boolean =>
    ticks.length > 0 && ticks.every((id) => done.includes(id));
  return (
    <nav class="contents" aria-label={t.chapters} ref={list}>
      <button
        type="button"
        aria-current={current ? undefined : "page"}
        onClick={() => change({ chapter: OPENING })}
      >
        {t.problem}
      </button>
      {chapters.map((chapter, at) => (
        <button
          type="button"
          key={chapter.id}
          aria-current={chapter === current ? "page" : undefined}
          data-testid={`chapter-${chapter.id}`}
          data-done={isDone(chapter)}
          onClick={() => change({ chapter: chapter.id })}
        >
          <i aria-hidden="true">{isDone(chapter) ? "✓" : at + 1}</i>
          {say(chapter.name)}
          {isDone(chapter) && <span class="unseen">: {t.done}</span>}
        </button>
      ))}
    </nav>
  );
}

function openChapter({ variant, chapter }: { variant: string; chapter: string }): void {
  batch(() => {
    choosePuzzle(puzzleOf(variant));
    change({ chapter });
  });
}

function NextButton({ name, go }: { name: Words; go(): void }): JSX.Element {
  return (
    <button type="button" class="primary" onClick={go}>
      {learnWords.value.next}: {say(name)} →
    </button>
  );
}
