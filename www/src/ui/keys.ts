/** The keyboard. `keys-dialog` lists it for the user. */

import { changeSpeed, configure, settings } from "../base/settings.ts";
import { cast, chooseMode, paint, takeBackTilt, tilt, undo } from "../state/actions.ts";
import { frame, go, index, jump, lastIndex, skipGroup, togglePlay } from "../state/playback.ts";
import { MODES } from "../state/scenario.ts";
import { mode, offers, solved } from "../state/solved.ts";
import {
  chosenTool,
  isAiming,
  isTilting,
  moveLens,
  movePointer,
  pointed,
  resetLens,
  zoom,
} from "../state/view.ts";
import { isEmbedded } from "../state/visit.ts";
import { askForHint, restart } from "./bars/tilt.tsx";
import { copy } from "./clipboard.ts";
import { showDialog } from "./dialog.tsx";
import { ZOOM_STEP } from "./stage.tsx";

type Action = () => void;

const ARROWS: Partial<Record<string, { letter: string; down: number; right: number }>> = {
  ArrowUp: { letter: "U", down: -1, right: 0 },
  ArrowDown: { letter: "D", down: 1, right: 0 },
  ArrowLeft: { letter: "L", down: 0, right: -1 },
  ArrowRight: { letter: "R", down: 0, right: 1 },
};

const tilts = (): boolean => isTilting.value && !isEmbedded;
const picksCells = (): boolean => (isAiming.value || mode.value === "draw") && !isEmbedded;

const ON_THE_BOARD: Partial<Record<string, Action>> = {
  ",": () => go(index.value - 1),
  ".": () => go(index.value + 1),
  Home: () => jump(0),
  End: () => jump(lastIndex.value),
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
  n: () => configure({ numbers: !settings.value.numbers }),
  c: () => copy(frame.value.board),
  u: () => (tilts() ? takeBackTilt() : undo()),
  r: () => tilts() && restart(),
  h: askForHint,
};

function applyTool(): void {
  if (!pointed.value || !picksCells()) return;
  if (isAiming.value) cast(pointed.value);
  else paint(chosenTool.value, pointed.value, true);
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
      document.querySelector("canvas")?.focus();
      movePointer(down, right);
    };
  }
  if (tilts()) return () => tilt(letter);
  return right === 0 ? undefined : () => go(index.value + right);
}

function actionFor(event: KeyboardEvent): Action | undefined {
  // With a Korean layout on, a letter's key gives a jamo.
  const letter = /^Key([A-Z])$/.exec(event.code)?.[1];
  const key = /^[ -~]$/.test(event.key)
    ? event.key.toLowerCase()
    : (letter?.toLowerCase() ?? event.key);
  if (event.ctrlKey || event.metaKey)
    return key === "z" && !event.shiftKey && mode.value !== "check" ? ON_THE_BOARD.u : undefined;
  const wantedMode = MODES[Number(key) - 1];
  if (!isEmbedded && key === "?") return () => showDialog("keys");
  if (!isEmbedded && wantedMode && offers(solved.value.puzzle, wantedMode))
    return () => chooseMode(wantedMode);
  return mode.value === "check" ? undefined : (arrowAction(event) ?? ON_THE_BOARD[key]);
}

/** Whether the focused element has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  const within = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (within("input[type=range], output")) return /^(Arrow|Home|End|Page)/.test(key);
  if (within("dialog, textarea, input, select, [contenteditable]")) return true;
  // Pressing the tab that is already pressed would do nothing.
  if (key === " " && within(".tabs [aria-pressed=true]")) return false;
  return within("button, summary, a") && (key === " " || key === "Enter");
}

export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    const action = event.altKey || isTaken(event) ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
