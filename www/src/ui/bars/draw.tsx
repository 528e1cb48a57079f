import type { JSX } from "preact";
import type { Size } from "../../engine/index.ts";
import { change, remember } from "../../state/actions.ts";
import { solved } from "../../state/solved.ts";
import { chosenTool, tool } from "../../state/view.ts";
import { say, words } from "../../words/index.ts";
import { Choices } from "../choices.tsx";
import { IconButton } from "../icons.tsx";
import { UndoButton } from "../undo.tsx";

export function DrawBar(): JSX.Element {
  const t = words.value.draw;
  const { tools = [], isSquare, sides } = solved.value.puzzle.drawing ?? {};
  const by = sides?.step ?? 1;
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
      <Stepper label={isSquare ? t.side : t.rows} axis="rows" by={by} />
      {!isSquare && <Stepper label={t.columns} axis="columns" by={by} />}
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
