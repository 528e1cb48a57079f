/** The board, its second picture, the caption and the controls. */

import type { ComponentChildren, JSX } from "preact";
import type { Frame } from "../engine/index.ts";
import { currentGroup } from "../state/groups.ts";
import { frame, frameOf, index, stepOf } from "../state/playback.ts";
import { isStale, refusal, solved } from "../state/solved.ts";
import {
  canZoom,
  handsOn,
  moveLens,
  pointed,
  resetLens,
  showsNumbers,
  toggleNumbers,
  zoom,
} from "../state/view.ts";
import { say, words } from "../words/index.ts";
import { copy } from "./clipboard.ts";
import { Controls } from "./controls.tsx";
import { IconButton } from "./icons.tsx";
import { Picture } from "./picture.tsx";
import { Win } from "./win.tsx";

export const ZOOM_STEP = 1.6;
/** Longer boards are no use read aloud. Pointing at a cell describes it. */
const LONGEST_DESCRIPTION = 6000;

export function Stage({ bar }: { bar?: ComponentChildren }): JSX.Element {
  const holdsTouch = zoom.value > 1 || handsOn.value;
  return (
    <div
      class={`stage ${solved.value.mistaken ? "paired" : "single"} ${holdsTouch ? "holds-touch" : ""}`}
    >
      {isStale.value && (
        <p class="stale">
          {refusal.value ? words.value.board.stale : words.value.trouble.unsolved}
        </p>
      )}
      <div class="live" inert={isStale.value}>
        <div class="runs">
          <StagedRun mistaken={false} />
          {solved.value.mistaken && <StagedRun mistaken />}
          <BoardTools />
        </div>
        {bar}
        <Controls />
      </div>
    </div>
  );
}

function StagedRun({ mistaken }: { mistaken: boolean }): JSX.Element {
  const t = words.value.board;
  const { solution, mistaken: other } = solved.value;
  const diagram = solution.diagram();
  const shown = mistaken && other ? frameOf(other, index.value) : frame.value;
  const textId = mistaken ? "mistaken-text" : "board-text";
  return (
    <div class={`run with-${diagram ?? "nothing"}`}>
      {other && (
        <h3 class={mistaken ? "tag bad" : "tag good"}>{mistaken ? t.mistaken : t.right}</h3>
      )}
      <div class="picture board">
        <Picture
          mistaken={mistaken}
          label={t.title}
          describedBy={textId}
          testId={mistaken ? "mistaken-canvas" : "canvas"}
        />
        <Score frame={shown} />
        {!mistaken && <Pointed />}
        {handsOn.value === "moves" && <Win />}
      </div>
      <pre id={textId} hidden>
        {shown.board.length <= LONGEST_DESCRIPTION && shown.board}
      </pre>
      {diagram === "line" && <p class="caps line-name">{t.array}</p>}
      {diagram && (
        <div class={`picture ${diagram}`}>
          <Picture diagram mistaken={mistaken} label={t[diagram]} testId={diagram} />
        </div>
      )}
      <div class="caption">
        <p>
          {!mistaken && <GroupName />}
          <span data-testid={mistaken ? "mistaken-caption" : "caption"} aria-live="polite">
            {!isStale.value && say(shown.caption)}
          </span>
        </p>
      </div>
    </div>
  );
}

function GroupName(): JSX.Element | null {
  const group = currentGroup.value;
  if (!group || isStale.value) return null;
  return (
    <b class="group" data-testid="group">
      {say(group.name)}
    </b>
  );
}

function Score({ frame }: { frame: Frame }): JSX.Element | null {
  if (frame.score === undefined || isStale.value) return null;
  return (
    <p class="score">
      <span class="caps">{words.value.board.score}</span> <b>{frame.score}</b>
    </p>
  );
}

function Pointed(): JSX.Element {
  const { solution } = solved.value;
  const step = stepOf(solution, index.value);
  const description = pointed.value && solution.describe(step, pointed.value);
  return (
    <p class="pointed" role="status" data-testid="pointed">
      {description && say(description)}
    </p>
  );
}

function BoardTools(): JSX.Element {
  const t = words.value.board;
  return (
    <div class="board-tools">
      <IconButton
        icon="numbers"
        label={t.numbers}
        pressed={showsNumbers.value}
        onClick={toggleNumbers}
      />
      <IconButton icon="copy" label={t.copy} onClick={() => copy(frame.value.board)} />
      {canZoom.value && (
        <>
          <IconButton icon="plus" label={t.zoomIn} onClick={() => moveLens(ZOOM_STEP)} />
          <IconButton
            icon="minus"
            label={t.zoomOut}
            inert={zoom.value === 1}
            onClick={() => moveLens(1 / ZOOM_STEP)}
          />
          <IconButton icon="fit" label={t.zoomFit} inert={zoom.value === 1} onClick={resetLens} />
        </>
      )}
    </div>
  );
}
