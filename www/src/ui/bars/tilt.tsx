/** Playing Marble Escape by hand. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isRefusal, readMoves, type Words } from "../../engine/index.ts";
import { isAnswerHidden } from "../../state/hidden-answer.ts";
import { askForHint, enterMoves, move, remark } from "../../state/moves.ts";
import { index, lastIndex } from "../../state/playback.ts";
import { scenario, solved } from "../../state/solved.ts";
import { say, words } from "../../words/index.ts";
import { IconButton } from "../icons.tsx";
import { UndoRedo, undoableInMode, undoKeys } from "../undo.tsx";

export function TiltBar(): JSX.Element {
  const t = words.value.play;
  const standing = solved.value.solution.standing(index.value);
  const told = (isAnswerHidden.value && standing?.discreet) || standing?.words;
  const hint = remark.value === "hint" ? standing?.hint : undefined;
  return (
    <div class="bar">
      <div class="pad">
        {(["L", "U", "D", "R"] as const).map((way) => (
          <IconButton
            key={way}
            icon={way}
            label={t[way]}
            inert={standing?.isOver}
            onClick={() => move(way)}
          />
        ))}
      </div>
      <MovesField />
      <UndoRedo of={undoableInMode()} />
      <IconButton
        icon="restart"
        label={t.restart}
        inert={lastIndex.value === 0}
        onClick={() => enterMoves("")}
      />
      <button type="button" onClick={askForHint}>
        {t.hint}
      </button>
      <p class="standing" role="status" data-testid="standing">
        {told && say(told)} {hint && <b>{say(hint)}</b>}
        {remark.value === "stuck" && <b>{t.stuck}</b>}
      </p>
    </div>
  );
}

function MovesField(): JSX.Element {
  const t = words.value.play;
  const rejected = useSignal<{ typed: string; why: Words } | undefined>(undefined);
  const enter = (typed: string): void => {
    try {
      enterMoves(readMoves(typed));
      rejected.value = undefined;
    } catch (error) {
      if (isRefusal(error)) rejected.value = { typed, why: error.words };
    }
  };
  return (
    <>
      <input
        class="moves"
        aria-label={t.moves}
        placeholder="LDRDL"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={rejected.value !== undefined}
        value={rejected.value?.typed ?? scenario.value.moves}
        onInput={(event) => enter(event.currentTarget.value)}
        {...undoKeys(undoableInMode(), () => scenario.value.moves)}
        onBlur={() => {
          rejected.value = undefined;
        }}
      />
      {rejected.value !== undefined && (
        <p class="note bad" role="alert">
          {say(rejected.value.why)}
        </p>
      )}
    </>
  );
}
