/** The end of a run on one input. */

import type { ComponentChildren, JSX } from "preact";
import { Snippet } from "../ui/snippet.tsx";
import { words } from "../words/index.ts";
import { Answers } from "./answers.tsx";
import { FollowedCode } from "./follow/card.tsx";
import type { SingleRun } from "./result.ts";
import { checkWords } from "./words.ts";

export function RunView({
  run,
  children,
}: {
  run: SingleRun;
  children: ComponentChildren;
}): JSX.Element {
  const t = checkWords.value;
  const { judged, input, stdout, stderr } = run;
  return (
    <>
      <h2>{t.ran[judged.verdict]}</h2>
      {children}
      {input && <Snippet title={words.value.input.title} text={input} />}
      <Answers {...judged} isRight={judged.verdict === "passed"} />
      {stderr && <Snippet title={t.message} text={stderr} />}
      {stdout.trim() !== judged.got && <Snippet title={t.prints} text={stdout} />}
      <FollowedCode />
    </>
  );
}
