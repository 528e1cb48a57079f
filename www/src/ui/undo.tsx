import type { JSX } from "preact";
import { canStepPlayed } from "../state/drawing.ts";
import { canStep, stepInput } from "../state/input.ts";
import { canStepMoves, stepMoves } from "../state/moves.ts";
import { changeBetween } from "../state/texts/typing.ts";
import { isAiming, isTilting } from "../state/view.ts";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";

export type Undoable = { can(forwards: boolean): boolean; step(forwards: boolean): void };

export const INPUT: Undoable = { can: canStep, step: stepInput };
const PLAYED: Undoable = { can: canStepPlayed, step: stepInput };
const MOVES: Undoable = { can: canStepMoves, step: stepMoves };

/** What undo on the board, or by key, acts on. */
export function undoableInMode(): Undoable {
  if (isAiming.value) return PLAYED;
  return isTilting.value ? MOVES : INPUT;
}

type Props = {
  of: Undoable;
  /** Names the box, for any pair but the page's main one. */
  within?: string;
};

export function UndoRedo({ of, within }: Props): JSX.Element {
  return (
    <span class="undo">
      {(["undo", "redo"] as const).map((way) => (
        <IconButton
          key={way}
          icon={way}
          label={within ? `${words.value[way]}: ${within}` : words.value[way]}
          testId={within ? undefined : way}
          inert={!of.can(way === "redo")}
          onClick={() => of.step(way === "redo")}
        />
      ))}
    </span>
  );
}

/** Whether a key asks for redo, or for undo. By its place too, for a Korean layout gives a jamo. */
export function undoKey(event: KeyboardEvent): { forwards: boolean } | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const letter = (
    /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")
  ).toUpperCase();
  if (letter === "Z") return { forwards: event.shiftKey };
  return letter === "Y" && event.ctrlKey ? { forwards: true } : undefined;
}

type TextBox = HTMLInputElement | HTMLTextAreaElement;
type KeyHandler = { onKeyDown(event: KeyboardEvent & { currentTarget: TextBox }): void };

/** For a text box. The browser's own undo knows nothing of the texts that the page puts there. */
export function undoKeys(of: Undoable, textNow: () => string): KeyHandler {
  return {
    onKeyDown(event) {
      const key = undoKey(event);
      if (!key) return;
      event.preventDefault();
      const box = event.currentTarget;
      const before = box.value;
      of.step(key.forwards);
      // If rendering put the text in, the caret would go to its end.
      box.value = textNow();
      const { end } = changeBetween(before, box.value);
      if (box.value !== before) box.setSelectionRange(end, end);
    },
  };
}
