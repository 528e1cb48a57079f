/** Playing Marble Escape by hand. */

import { batch, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isRefusal, readMoves, type Words } from "../../engine/index.ts";
import { change, takeBackTilt, tilt } from "../../state/actions.ts";
import { go, index, jump, lastIndex, play } from "../../state/playback.ts";
import { scenario, solved } from "../../state/solved.ts";
import { say, words } from "../../words/index.ts";
import { IconButton } from "../icons.tsx";

/** A hint is for one position, and goes once that has changed. */
const hinted = signal<{ for: object; at: number } | undefined>(undefined);

export function askForHint(): void {
  hinted.value = { for: scenario.value, at: index.value };
}

export function restart(): void {
  change({ moves: "" });
}

export function TiltBar(): JSX.Element {
  const t = words.value.play;
  const standing = solved.value.solution.standing(index.value);
  const isHinted = hinted.value?.for === scenario.value && hinted.value.at === index.value;
  const hint = isHinted ? standing?.hint : undefined;
  return (
    <div class="bar">
      <div class="pad">
        {(["L", "U", "D", "R"] as const).map((way) => (
          <IconButton
            key={way}
            icon={way}
            label={t[way]}
            inert={standing?.isOver}
            onClick={() => tilt(way)}
          />
        ))}
      </div>
      <MovesField />
      <IconButton
        icon="undo"
        label={words.value.undo}
        testId="undo"
        inert={index.value === 0}
        onClick={takeBackTilt}
      />
      <IconButton
        icon="restart"
        label={t.restart}
        inert={lastIndex.value === 0}
        onClick={restart}
      />
      <button type="button" onClick={askForHint}>
        {t.hint}
      </button>
      <p class="standing" role="status" data-testid="standing">
        {standing && say(standing.words)} {hint && <b>{say(hint)}</b>}
      </p>
    </div>
  );
}

function MovesField(): JSX.Element {
  const t = words.value.play;
  const rejected = useSignal<{ typed: string; why: Words } | undefined>(undefined);
  const enter = (typed: string): void => {
    try {
      show(readMoves(typed));
      rejected.value = undefined;
    } catch (error) {
      if (isRefusal(error)) rejected.value = { typed, why: error.words };
    }
  };
  const show = (moves: string): void => {
    const before = scenario.value.moves;
    batch(() => {
      change({ moves }, before.length);
      if (moves.slice(0, -1) === before) return go(lastIndex.value);
      if (before.startsWith(moves)) return;
      jump(0);
      play();
    });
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
