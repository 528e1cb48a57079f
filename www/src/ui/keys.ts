/** The keyboard. `keys-dialog` lists it for the user. */

import { changeSpeed } from "../base/settings.ts";
import { chooseMode } from "../state/actions.ts";
import { paintCell, playCell } from "../state/drawing.ts";
import { skipGroup } from "../state/groups.ts";
import { isEmbedded } from "../state/link.ts";
import { askForHint, enterMoves, move } from "../state/moves.ts";
import { frame, go, jump, lastPosition, position, togglePlay } from "../state/playback.ts";
import { MODES } from "../state/scenario.ts";
import { mode, offers, solved } from "../state/solved.ts";
import { guest } from "../state/staged.ts";
import {
  handsOn,
  moveLens,
  movePointer,
  pointed,
  resetLens,
  toggleNumbers,
  zoom,
} from "../state/view.ts";
import { copy } from "./clipboard.ts";
import { showDialog } from "./dialog.tsx";
import { ZOOM_STEP } from "./stage.tsx";
import { undoableInMode, undoKey } from "./undo.tsx";

type Action = () => void;

const ARROWS: Partial<Record<string, { letter: string; down: number; right: number }>> = {
  ArrowUp: { letter: "U", down: -1, right: 0 },
  ArrowDown: { letter: "D", down: 1, right: 0 },
  ArrowLeft: { letter: "L", down: 0, right: -1 },
  ArrowRight: { letter: "R", down: 0, right: 1 },
};

const tilts = (): boolean => handsOn.value === "moves";
const picksCells = (): boolean => handsOn.value === "cells" || handsOn.value === "draw";

const ON_THE_BOARD: Partial<Record<string, Action>> = {
  ",": () => go(position.value - 1),
  ".": () => go(position.value + 1),
  Home: () => jump(0),
  End: () => jump(lastPosition.value),
  PageUp: () => skipGroup(false),
  PageDown: () => skipGroup(true),
  " ": togglePlay,
  Enter: applyTool,
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
  "+": () => moveLens(ZOOM_STEP),
  "=": () => moveLens(ZOOM_STEP),
  "-": () => moveLens(1 / ZOOM_STEP),
  "0": resetLens,
  n: toggleNumbers,
  c: () => copy(frame.value.board),
  u: () => step(false),
  y: () => step(true),
  r: () => tilts() && enterMoves(""),
  h: () => tilts() && askForHint(),
};

function step(forwards: boolean): void {
  const undoable = undoableInMode();
  if (!isEmbedded && undoable.can(forwards)) undoable.step(forwards);
}

function applyTool(): void {
  if (pointed.value && handsOn.value === "cells") playCell(pointed.value);
  if (pointed.value && handsOn.value === "draw") paintCell(pointed.value);
}

function arrowAction({ key, shiftKey }: KeyboardEvent): Action | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const { letter, down, right } = arrow;
  if (shiftKey && zoom.value > 1)
    return () => moveLens(1, undefined, { x: -right / 5, y: -down / 5 });
  if (shiftKey || picksCells()) {
    return () => {
      // So that Enter goes to the board, not to the button last pressed.
      const board = document.querySelector("canvas");
      board?.focus();
      if (board) movePointer(down, right, board.clientWidth, board.clientHeight);
    };
  }
  if (tilts()) return () => move(letter);
  return right === 0 ? undefined : () => go(position.value + right);
}

function actionFor(event: KeyboardEvent): Action | undefined {
  // With a Korean layout on, a letter's key gives a jamo.
  const letter = /^Key([A-Z])$/.exec(event.code)?.[1];
  const key = /^[ -~]$/.test(event.key)
    ? event.key.toLowerCase()
    : (letter?.toLowerCase() ?? event.key);
  const undo = mode.value === "check" ? undefined : undoKey(event);
  if (event.ctrlKey || event.metaKey) return undo && (() => step(undo.forwards));
  // A held key would cast again and again.
  if (key === "Enter" && event.repeat) return undefined;
  const wantedMode = MODES[Number(key) - 1];
  if (!isEmbedded && key === "?") return () => showDialog("keys");
  if (!isEmbedded && wantedMode && offers(solved.value.puzzle, wantedMode))
    return () => chooseMode(wantedMode);
  return mode.value === "check" && !guest.value
    ? undefined
    : (arrowAction(event) ?? ON_THE_BOARD[key]);
}

/** What the last click was on, until Tab moves the focus. */
let clicked: Element | undefined;

/** Whether the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (within("input[type=range], output")) return /^(Arrow|Home|End|Page)/.test(key);
  if (within("dialog, textarea, input, select, [contenteditable]")) return true;
  // A click leaves the focus on a button, but not a wish to press it again.
  const wasClicked = clicked?.closest("button") === target;
  if (key === " " && (wasClicked || within(".tabs [aria-pressed=true]"))) return false;
  return within("button, summary, a") && (key === " " || key === "Enter");
}

/** After a choice from its open list, a drop-down gives the keys back to the board. */
function releaseDropDowns(): void {
  // One who goes through a closed list by key changes it with each press, and must keep it.
  let isKeyDown = false;
  addEventListener("keydown", ({ key }) => {
    isKeyDown = key !== "Enter" && key !== " ";
  });
  for (const type of ["keyup", "pointerdown"]) {
    addEventListener(type, () => {
      isKeyDown = false;
    });
  }
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !isKeyDown) target.blur();
  });
}

export function listenForKeys(): void {
  releaseDropDowns();
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target : undefined;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = undefined;
    const action = event.altKey || isTaken(event) ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
