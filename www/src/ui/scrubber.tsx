/** The slider. While it is dragged it runs through the motion itself, and then it settles on a step. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { groupStarts } from "../state/groups.ts";
import { go, head, lastPosition, position, release, scrub } from "../state/playback.ts";
import { mode } from "../state/solved.ts";
import { words } from "../words/index.ts";

/** More marks than this would run together, so then only every fifth or fiftieth is drawn. */
const MOST_MARKS = 25;
const STRIDES = [1, 5, 50];

export function Scrubber(): JSX.Element {
  const isHeld = useSignal(false);
  const letGo = (): void => {
    isHeld.value = false;
    release();
  };
  return (
    <div class="scrubber">
      {/* A lesson counts beats, and not steps. */}
      {mode.value !== "learn" && <Marks />}
      <input
        type="range"
        data-testid="scrubber"
        aria-label={words.value.controls.position}
        min={0}
        max={lastPosition.value}
        // Keys and screen readers go by whole steps.
        step={isHeld.value ? "any" : 1}
        value={isHeld.value ? head.value : position.value}
        onPointerDown={({ button }) => {
          isHeld.value = button === 0;
        }}
        onInput={({ currentTarget }) => (isHeld.value ? scrub : go)(currentTarget.valueAsNumber)}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onBlur={letGo}
      />
    </div>
  );
}

/** A mark where each group of steps sets out. */
function Marks(): JSX.Element | null {
  const stride = STRIDES.find((it) => groupStarts.value.length <= it * MOST_MARKS);
  if (!stride) return null;
  const starts = groupStarts.value.filter((_, at) => (at + 1) % stride === 0);
  return (
    <svg viewBox={`0 0 ${lastPosition.value} 1`} preserveAspectRatio="none" aria-hidden="true">
      <path data-testid="marks" d={starts.map((first) => `M${first - 1} 0v1`).join("")} />
    </svg>
  );
}
