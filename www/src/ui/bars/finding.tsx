import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { chooseMode, isOnDetour } from "../../state/actions.ts";
import { change } from "../../state/input.ts";
import { scenario, solved } from "../../state/solved.ts";
import { say, words } from "../../words/index.ts";
import { IconButton } from "../icons.tsx";
import { revealStage } from "../reveal.ts";

/** What a lesson or "Check my code" sent us here to see. */
export function FindingBar(): JSX.Element {
  const t = words.value.board;
  useLayoutEffect(revealStage, []);
  const mistake = solved.value.puzzle.checking?.mistakes.find(
    ({ id }) => id === scenario.value.comparison?.mistake,
  );
  const isFromLesson = isOnDetour();
  return (
    <div class="bar finding">
      <p>
        {mistake && <b>{say(mistake.title)}. </b>}
        {mistake && say(mistake.what)}
      </p>
      <button type="button" onClick={() => chooseMode(isFromLesson ? "learn" : "check")}>
        {isFromLesson ? t.backToLesson : t.backToCheck}
      </button>
      <IconButton icon="close" label={t.stopComparing} onClick={() => change({})} />
    </div>
  );
}
