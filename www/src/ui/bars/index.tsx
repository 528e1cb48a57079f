/** The one row that each mode adds under the board. */

import type { JSX } from "preact";
import { mode, solved } from "../../state/solved.ts";
import { isAiming } from "../../state/view.ts";
import { words } from "../../words/index.ts";
import { UndoRedo, undoableInMode } from "../undo.tsx";
import { DrawBar } from "./draw.tsx";
import { FindingBar } from "./finding.tsx";
import { TiltBar } from "./tilt.tsx";

export function ModeBar(): JSX.Element | null {
  if (mode.value === "play") return isAiming.value ? <CastBar /> : <TiltBar />;
  if (mode.value === "draw") return <DrawBar />;
  return solved.value.mistaken ? <FindingBar /> : null;
}

function CastBar(): JSX.Element {
  return (
    <div class="bar aim">
      <p>{words.value.play.aim}</p>
      <UndoRedo of={undoableInMode()} />
    </div>
  );
}
