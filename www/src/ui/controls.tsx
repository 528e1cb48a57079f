import type { JSX } from "preact";
import { configure, SPEEDS, settings } from "../base/settings.ts";
import { go, isPlaying, jump, lastPosition, position, togglePlay } from "../state/playback.ts";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";
import { Scrubber } from "./scrubber.tsx";

export function Controls(): JSX.Element {
  const t = words.value.controls;
  const [at, last] = [position.value, lastPosition.value];
  const action = isPlaying.value ? "pause" : "play";
  return (
    <div class="controls">
      <IconButton
        icon="first"
        label={t.first}
        testId="first"
        inert={at === 0}
        onClick={() => jump(0)}
      />
      <IconButton
        icon="previous"
        label={t.previous}
        testId="previous"
        inert={at === 0}
        onClick={() => go(position.value - 1)}
      />
      <IconButton
        icon={action}
        label={t[action]}
        testId="play"
        primary
        inert={last === 0}
        onClick={togglePlay}
      />
      <IconButton
        icon="next"
        label={t.next}
        testId="next"
        inert={at === last}
        onClick={() => go(position.value + 1)}
      />
      <IconButton
        icon="last"
        label={t.last}
        testId="last"
        inert={at === last}
        onClick={() => jump(last)}
      />
      <Scrubber />
      <span class="position">{`${at} / ${last}`}</span>
      <select
        aria-label={t.speed}
        value={settings.value.speed}
        onChange={(event) => configure({ speed: Number(event.currentTarget.value) })}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>{`${speed}×`}</option>
        ))}
      </select>
    </div>
  );
}
