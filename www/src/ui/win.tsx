import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { NewCase } from "../engine/index.ts";
import { open } from "../state/input.ts";
import { invent } from "../state/inventing.ts";
import { enterMoves } from "../state/moves.ts";
import { notify } from "../state/notice.ts";
import { index, moment } from "../state/playback.ts";
import { scenario, solved } from "../state/solved.ts";
import { sayError, words } from "../words/index.ts";

const CONFETTI = 28;

/** Over the board, once the winning move has come to rest. */
export function Win(): JSX.Element | null {
  const t = words.value.play;
  const isMaking = useSignal(false);
  const { solution } = solved.value;
  const win = moment.value.time === 1 && solution.standing(index.value)?.win;
  if (!win) return null;

  async function playNext(wanted: NewCase): Promise<void> {
    const [before, { variant }] = [scenario.value, solution];
    isMaking.value = true;
    try {
      const text = await invent(variant, wanted);
      if (text === undefined) notify(words.value.invent.none);
      else if (scenario.value === before) open(text, { variant, mode: "play" });
    } catch (error) {
      notify(sayError(error));
    }
    isMaking.value = false;
  }

  return (
    <div class="win" data-testid="win">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i key={piece} style={{ "--piece": piece, "--reach": 4 + ((piece * 7) % 9) }} />
      ))}
      <div class="row">
        <b>{win.isBest ? t.perfect : t.won}</b>
        {!win.isBest && (
          <button type="button" onClick={() => enterMoves("")}>
            {t.again}
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={isMaking.value}
          onClick={() => playNext(win.next)}
        >
          {t.next}
        </button>
      </div>
    </div>
  );
}
