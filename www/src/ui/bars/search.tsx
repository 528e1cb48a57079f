import type { JSX } from "preact";
import { change } from "../../state/input.ts";
import { index } from "../../state/playback.ts";
import { scenario, solved } from "../../state/solved.ts";
import { say, words } from "../../words/index.ts";
import { Choices } from "../choices.tsx";

export function SearchBar(): JSX.Element {
  const t = words.value.search;
  const standing = solved.value.solution.standing(index.value);
  const strategies = (["breadth", "depth"] as const).map((strategy) => ({
    label: t[strategy],
    chosen: strategy === scenario.value.strategy,
    choose: () => change({ strategy }),
  }));
  return (
    <div class="bar">
      <Choices label={t.strategy} kind="segments" choices={strategies} />
      <div>
        <ul class="legend">
          {(["new", "seen", "lost", "won"] as const).map((mark) => (
            <li key={mark} class={mark}>
              {t[mark]}
            </li>
          ))}
        </ul>
        <p class="small" data-testid="standing">
          {standing && say(standing.words)}
        </p>
      </div>
    </div>
  );
}
