/** The one row that each mode adds under the board. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Size } from "../core.ts";
import { change, chooseMode, remember, undo } from "../state/actions.ts";
import { canUndo } from "../state/history.ts";
import { index } from "../state/playback.ts";
import { mode, scenario, solved } from "../state/solved.ts";
import { chosenTool, isAiming, mismatch, tool } from "../state/view.ts";
import { say, words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";
import { Choices, revealStage } from "./parts.tsx";
import { TiltBar } from "./tilt-bar.tsx";

export function ModeBar(): JSX.Element | null {
  if (mode.value === "play") return isAiming.value ? <CastBar /> : <TiltBar />;
  if (mode.value === "search") return <SearchBar />;
  if (mode.value === "draw") return <DrawBar />;
  return solved.value.mistaken || mismatch.value ? <FindingBar /> : null;
}

function UndoButton(): JSX.Element {
  return (
    <IconButton
      icon="undo"
      label={words.value.undo}
      testId="undo"
      inert={!canUndo.value}
      onClick={undo}
    />
  );
}

function CastBar(): JSX.Element {
  return (
    <div class="bar">
      <p>{words.value.play.aim}</p>
      <UndoButton />
    </div>
  );
}

function SearchBar(): JSX.Element {
  const t = words.value.search;
  const standing = solved.value.solution.standing(index.value);
  const strategies = (["breadth", "depth"] as const).map((strategy) => ({
    label: t[strategy],
    chosen: strategy === scenario.value.strategy,
    choose: () => change({ strategy }),
  }));
  return (
    <div class="bar">
      <Choices label={t.strategy} kind="segments" choices={strategies} />
      <div>
        <ul class="legend">
          {(["new", "seen", "lost", "won"] as const).map((mark) => (
            <li key={mark} class={mark}>
              {t[mark]}
            </li>
          ))}
        </ul>
        <p class="small" data-testid="standing">
          {standing && say(standing.words)}
        </p>
      </div>
    </div>
  );
}

function DrawBar(): JSX.Element {
  const t = words.value.draw;
  const { tools = [], isSquare } = solved.value.puzzle.drawing ?? {};
  const choices = tools.map(({ id, name, sign, ink }) => ({
    label: (
      <>
        <i class={`swatch ${ink}`} data-sign={sign} aria-hidden="true" />
        {say(name)}
      </>
    ),
    chosen: id === chosenTool.value,
    choose: () => {
      tool.value = id;
    },
  }));
  return (
    <div class="bar">
      <Choices label={t.tools} kind="segments" choices={choices} />
      <Stepper label={isSquare ? t.side : t.rows} axis="rows" by={isSquare ? 2 : 1} />
      {!isSquare && <Stepper label={t.columns} axis="columns" by={1} />}
      <UndoButton />
    </div>
  );
}

function Stepper({
  label,
  axis,
  by,
}: {
  label: string;
  axis: keyof Size;
  by: number;
}): JSX.Element {
  const t = words.value.draw;
  const { size } = solved.value.overview;
  const resize = (difference: number): void => {
    const text = solved.value.solution.resized({ ...size, [axis]: size[axis] + difference });
    remember();
    change({ text, moves: "" });
  };
  return (
    <div class="stepper">
      <IconButton icon="minus" label={t.fewer(label)} onClick={() => resize(-by)} />
      <span>{`${label} ${size[axis]}`}</span>
      <IconButton icon="plus" label={t.more(label)} onClick={() => resize(by)} />
    </div>
  );
}

/** What "Check my code" sent us here to see. */
function FindingBar(): JSX.Element {
  const t = words.value.board;
  useLayoutEffect(revealStage, []);
  const mistake = solved.value.puzzle.checking?.mistakes.find(
    ({ id }) => id === scenario.value.comparison?.mistake,
  );
  return (
    <div class="bar finding">
      <p>
        {mistake && <b>{say(mistake.title)}. </b>}
        {mistake ? say(mistake.what) : mismatch.value && say(mismatch.value.words)}
      </p>
      <button type="button" onClick={() => chooseMode("check")}>
        {t.backToCheck}
      </button>
      <IconButton icon="close" label={t.stopComparing} onClick={() => change({})} />
    </div>
  );
}
