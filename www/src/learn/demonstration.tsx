/** A chapter on the input in the box: the board, the listing's lists, a sentence and the controls. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Beat, Script } from "../engine/index.ts";
import { open } from "../state/input.ts";
import { frame, go, index, position } from "../state/playback.ts";
import { isStale, solved } from "../state/solved.ts";
import { pointedStep } from "../state/view.ts";
import { Controls } from "../ui/controls.tsx";
import { Picture } from "../ui/picture.tsx";
import { TREE_MARKS } from "../ui/tree-marks.ts";
import { Trouble } from "../ui/trouble.tsx";
import type { Awaiting } from "../ui/use-worker.ts";
import { say, words } from "../words/index.ts";
import type { Chapter } from "./lessons/types.ts";
import { Lists, Pins } from "./sketches.tsx";
import { uncover } from "./uncover.ts";
import { learnWords } from "./words.ts";

type Props = { chapter?: Chapter; script?: Awaiting<Script>; beat?: Beat };

export function Demonstration({ chapter, script, beat }: Props): JSX.Element {
  const t = words.value.board;
  const standIn = script?.done?.value.length === 0 ? chapter?.standIn : undefined;
  const isIdle = isStale.value || standIn !== undefined;
  // Only the whole script tells how many beats there are, and which step each shows.
  const isAwaited = script !== undefined && !script.done;
  const repeats = beat?.repeats;
  // Until a chapter's script has come, the step's own sentence may be of another beat.
  const caption = script && !beat ? standIn?.why : (beat?.caption ?? frame.value.caption);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (position.value > 0) uncover(element.current);
  }, [position.value, beat === undefined]);
  return (
    <div class={`demonstration ${chapter?.tree ? "with-tree" : ""}`} ref={element}>
      <div class={isAwaited && position.value > 0 ? "pictures awaited" : "pictures"} inert={isIdle}>
        <div class="picture board">
          <Picture label={t.title} testId="canvas" />
          <Pins pins={beat?.pins ?? []} />
          <PointedNode />
        </div>
        {chapter?.tree && <Tree waiting={chapter.tree} />}
      </div>
      {beat?.lists[0] && <Lists of={beat.lists} />}
      {script?.failed && <Trouble error={script.failed.error} />}
      <div class="narration">
        <p data-testid="caption" aria-live="polite">
          {isStale.value ? t.stale : caption && say(caption)}
        </p>
        {repeats !== undefined && (
          <button type="button" class="link" onClick={() => go(repeats)}>
            {learnWords.value.firstVisit}
          </button>
        )}
        {standIn && (
          <button
            type="button"
            class="primary"
            onClick={() => open(standIn.text, { variant: solved.value.solution.variant })}
          >
            {learnWords.value.openStandIn}
          </button>
        )}
      </div>
      <div class="player" inert={isIdle || isAwaited}>
        <Controls />
      </div>
    </div>
  );
}

function Tree({ waiting }: { waiting: "queue" | "stack" }): JSX.Element {
  return (
    <>
      <div class="picture tree">
        <Picture diagram label={words.value.board.tree} testId="tree" />
      </div>
      <ul class="legend">
        {TREE_MARKS[waiting].map((mark) => (
          <li key={mark} class={mark}>
            {words.value.search[mark]}
          </li>
        ))}
      </ul>
    </>
  );
}

/** Says whose board is on show, while it is not the current step's. */
function PointedNode(): JSX.Element {
  const step = pointedStep.value;
  const [label] = step === undefined ? [] : solved.value.solution.labels(step, step + 1);
  return (
    <p class="pointed" data-testid="pointed-node">
      {label && say(label.name)}
    </p>
  );
}

/** How many tilts each of the two searches tries. */
export function Tally(): JSX.Element {
  const standing = solved.value.solution.standing(index.value);
  return (
    <p class="small" data-testid="standing">
      {standing && say(standing.words)}
    </p>
  );
}
