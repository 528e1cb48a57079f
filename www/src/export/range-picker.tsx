/** Which steps a sheet or a GIF holds: the cast on show, all of them, or any stretch. */

import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { lastPosition } from "../state/playback.ts";
import { groupOnShow, type Range } from "./figure/subject.ts";
import { shareWords } from "./words.ts";

const wholeRun = (): Range => ({ from: 0, to: lastPosition.value });

export function usualRange(): Range {
  return groupOnShow() ?? wholeRun();
}

export function RangePicker({ range }: { range: Signal<Range> }): JSX.Element {
  const t = shareWords.value;
  const { from, to } = range.value;
  const last = lastPosition.value;
  const group = useMemo(groupOnShow, []);
  const named = [...(group ? [group] : []), { name: t.whole, ...wholeRun() }];
  const chosen = named.findIndex((each) => each.from === from && each.to === to);
  // One end pushes the other, so that no range is empty.
  const move = (end: keyof Range, field: HTMLInputElement): void => {
    const at = Math.min(Math.max(Math.round(field.valueAsNumber) || 0, 0), last);
    field.valueAsNumber = at;
    range.value =
      end === "from" ? { from: at, to: Math.max(at, to) } : { from: Math.min(at, from), to: at };
  };
  const field = (end: keyof Range): JSX.Element => (
    <input
      type="number"
      aria-label={t[end]}
      min={0}
      max={last}
      // Not `value`, which each sign of progress would put back over what is being typed.
      defaultValue={range.value[end]}
      ref={(input) => {
        if (input && input !== document.activeElement) input.valueAsNumber = range.value[end];
      }}
      onChange={({ currentTarget }) => move(end, currentTarget)}
    />
  );
  return (
    <div class="range">
      <select
        aria-label={t.steps}
        value={chosen}
        onChange={({ currentTarget }) => {
          range.value = named[Number(currentTarget.value)] ?? range.value;
        }}
      >
        {named.map(({ name }, at) => (
          <option key={name} value={at}>
            {name}
          </option>
        ))}
        {chosen < 0 && <option value={-1}>{t.chosen}</option>}
      </select>
      {field("from")}
      <span aria-hidden="true">–</span>
      {field("to")}
    </div>
  );
}
