import type { JSX } from "preact";
import type { Size } from "../../engine/index.ts";
import { resize } from "../../state/drawing.ts";
import { solved } from "../../state/solved.ts";
import { chosenTool, tool } from "../../state/view.ts";
import { say, words } from "../../words/index.ts";
import { Choices } from "../choices.tsx";
import { IconButton } from "../icons.tsx";
import { INPUT, UndoRedo } from "../undo.tsx";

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
      <UndoRedo of={INPUT} />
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
  const grow = (more: number): void => resize({ ...size, [axis]: size[axis] + more });
  return (
    <div class="stepper">
      <IconButton icon="minus" label={t.fewer(label)} onClick={() => grow(-by)} />
      <span>{`${label} ${size[axis]}`}</span>
      <IconButton icon="plus" label={t.more(label)} onClick={() => grow(by)} />
    </div>
  );
}
