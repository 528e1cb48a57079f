import type { JSX } from "preact";
import { undo } from "../state/actions.ts";
import { canUndo } from "../state/history.ts";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";

export function UndoButton(): JSX.Element {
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
