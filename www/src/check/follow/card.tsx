/** One sentence on where a program leaves the right run, its lines, and the program on the board. */

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Trouble } from "../../ui/trouble.tsx";
import { WithCode } from "../../ui/with-code.tsx";
import { say } from "../../words/index.ts";
import { editor, linesNow } from "../code-editor.tsx";
import { checkWords } from "../words.ts";
import "./follow.css";
import { Player } from "./player.tsx";
import { type Following, following, playing } from "./state.ts";
import { followWords } from "./words.ts";

/** For the code that last ran. */
export function FollowedCode(): JSX.Element | null {
  const now = following.value;
  if (!now) return null;
  if (now.failed) return <Trouble error={now.failed.error} />;
  if (now.done) return <FollowedCard of={now.done} />;
  return (
    <div class="progress small">
      {followWords.value.working}
      <progress aria-label={followWords.value.working} />
    </div>
  );
}

export function FollowedCard({ of }: { of: Following }): JSX.Element {
  const t = followWords.value;
  const { words, parting, playback, isOfPrints } = of.followed;
  const play = (): void => {
    if (playback) playing.value = of;
  };
  useLayoutEffect(play, [of]);
  return (
    <section
      class={parting ? "followed parts" : "followed"}
      data-testid={parting ? "parting" : "followed"}
      data-lines={parting?.lines.join(",")}
    >
      <h3 class="caps">{parting ? t.parts : isOfPrints ? t.prints : t.follows}</h3>
      <p class="sentence" role="status">
        <WithCode text={say(words)} />
      </p>
      <MarkedLines lines={parting?.lines ?? []} />
      {playback &&
        (playing.value === of ? (
          <Player of={of} playback={playback} />
        ) : (
          <button type="button" onClick={play}>
            {t.show}
          </button>
        ))}
    </section>
  );
}

export function MarkedLines({ lines }: { lines: number[] }): JSX.Element | null {
  const now = linesNow(lines);
  if (now.length === 0) return null;
  return (
    <p class="marked-lines">
      <span class="small">{followWords.value.lines}</span>
      {now.map((line) => (
        <button
          type="button"
          key={line}
          aria-label={checkWords.value.line(line)}
          onClick={() => editor.goTo(line, 1)}
        >
          {line}
        </button>
      ))}
    </p>
  );
}
