/** "Write it myself": from the lesson to the editor, with a skeleton of empty functions. */

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { revise, takeProgram, work } from "../check/code.ts";
import { LANGUAGES } from "../check/languages/index.ts";
import { chooseMode } from "../state/actions.ts";
import { listingLanguage } from "../state/listing-language.ts";
import { notify } from "../state/notice.ts";
import { solved } from "../state/solved.ts";
import { say } from "../words/index.ts";
import { COMMENT_SIGNS } from "./languages.ts";
import type { Lesson } from "./lessons/types.ts";
import { skeleton } from "./listing.ts";
import { learnWords } from "./words.ts";

function openSkeleton({ listings, tasks }: Lesson): void {
  if (!listings) return;
  const language = listingLanguage.value;
  const commentOn = (part: string): string =>
    `${COMMENT_SIGNS[language]} TODO: ${tasks[part] ? say(tasks[part]) : ""}`;
  const code = skeleton(listings[language], solved.value.solution.variant, commentOn);
  const earlier = work.value.code;
  batch(() => {
    takeProgram(code);
    revise({ language: undefined, examStyle: false });
    chooseMode("check");
    if (earlier.trim() && earlier !== code) notify(learnWords.value.codeKept);
  });
}

export function WriteIt({ lesson }: { lesson: Lesson }): JSX.Element {
  const t = learnWords.value;
  const hasCode = work.value.code.trim() !== "";
  return (
    <section class="write-it">
      <p>{LANGUAGES[listingLanguage.value].runner ? t.writeHow : t.writeElsewhere}</p>
      <div class="row wrap">
        <button type="button" data-testid="write-it" onClick={() => openSkeleton(lesson)}>
          {t.write}
        </button>
        {hasCode && (
          <button type="button" onClick={() => chooseMode("check")}>
            {t.resume}
          </button>
        )}
      </div>
    </section>
  );
}
