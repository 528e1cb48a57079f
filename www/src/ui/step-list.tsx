import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { go, index } from "../state/playback.ts";
import { isStale, solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";
import { rem } from "./rem.ts";
import { revealStage } from "./reveal.ts";

/** In rem, as in the style sheet. */
const ROW_HEIGHT = 1.75;
/** Of a run's many thousand steps, only this many, round those in sight, are in the page. */
const ROWS_SHOWN = 64;

export function StepList(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const firstInSight = useSignal(0);
  const { solution } = solved.value;
  const count = isStale.value ? 0 : solution.steps;
  const first = Math.max(0, Math.min(firstInSight.value - 4, count - ROWS_SHOWN));
  const labels = solution.labels(first, Math.min(count, first + ROWS_SHOWN));
  const current = index.value;
  const tabStop = current >= first && current < first + labels.length ? current : first;
  const isGrouped = solution.labels(1, 2)[0]?.heading !== undefined;

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list) return;
    const row = ROW_HEIGHT * rem();
    const top = current * row;
    list.scrollTop = Math.min(
      Math.max(list.scrollTop, top + 3 * row - list.clientHeight),
      top - row,
    );
    firstInSight.value = Math.floor(list.scrollTop / row);
  }, [current, solution]);

  return (
    <section class="steps" aria-labelledby="steps-title">
      <h2 id="steps-title" class="caps">
        {words.value.controls.steps}
      </h2>
      <div
        ref={scroller}
        onScroll={(event) => {
          firstInSight.value = Math.floor(event.currentTarget.scrollTop / (ROW_HEIGHT * rem()));
        }}
      >
        <ol style={{ height: `${count * ROW_HEIGHT}rem`, paddingTop: `${first * ROW_HEIGHT}rem` }}>
          {labels.map(({ heading, name, points }, offset) => (
            <li key={first + offset} class={heading && "opens"}>
              <button
                type="button"
                aria-current={first + offset === current ? "step" : undefined}
                tabIndex={first + offset === tabStop ? 0 : -1}
                onClick={() => {
                  go(first + offset);
                  revealStage();
                }}
              >
                {isGrouped && first + offset > 0 && <b>{heading && say(heading)}</b>}
                <span>{say(name)}</span>
                {points > 0 && <em>+{points}</em>}
              </button>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
