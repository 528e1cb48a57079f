/** The choices that make a figure, beside its preview. */

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { notify } from "../state/notice.ts";
import { lastPosition, position } from "../state/playback.ts";
import { showsNumbers, toggleNumbers } from "../state/view.ts";
import { Choices } from "../ui/choices.tsx";
import { Icon } from "../ui/icons.tsx";
import { Trouble } from "../ui/trouble.tsx";
import { words } from "../words/index.ts";
import { download } from "./download.ts";
import { type Figure, KINDS, type Kind, MOST_STEPS } from "./figure/index.ts";
import { RangePicker, usualRange } from "./range-picker.tsx";
import { type Making, useFigure } from "./use-figure.ts";
import { shareWords } from "./words.ts";

/** These outlast the dialog: a post needs several figures in one style. */
const chosenKind = signal<Kind>("still");
const isPlain = signal(false);

/** A figure more than so many widths high would be unreadable if it were shown whole. */
const TALL = 2;

export function FigureMaker(): JSX.Element {
  const t = shareWords.value;
  const [kind, plain] = [chosenKind.value, isPlain.value];
  const range = useSignal(usualRange());
  const wanted = kind === "still" ? { from: position.value, to: position.value } : range.value;
  // The run can change under the dialog, as when a lesson's script arrives.
  const from = Math.min(wanted.from, lastPosition.value);
  const end = Math.min(wanted.to, lastPosition.value);
  const to = Math.min(end, from + MOST_STEPS[kind] - 1);
  const making = useFigure({ kind, plain, from, to });
  const kinds = KINDS.map((each) => ({
    label: t.kinds[each],
    chosen: each === kind,
    choose: () => {
      chosenKind.value = each;
    },
  }));
  const styles = [false, true].map((each) => ({
    label: each ? t.styles.plain : t.styles.page,
    chosen: each === plain,
    choose: () => {
      isPlain.value = each;
    },
  }));
  return (
    <div class="figure-maker">
      <Preview {...making} />
      <div class="options">
        <Choices label={t.figure} kind="segments" choices={kinds} />
        {kind !== "still" && <RangePicker range={range} />}
        {to < end && <p class="note warn">{t.cutShort(MOST_STEPS[kind], to)}</p>}
        <Choices label={t.style} kind="segments" choices={styles} />
        <label class="row">
          <input type="checkbox" checked={showsNumbers.value} onChange={toggleNumbers} />
          {words.value.board.numbers}
        </label>
      </div>
      <Actions making={making} kind={kind} />
    </div>
  );
}

/** The file itself, so that it can also be dragged away, or held where downloads are dropped. */
function Preview({ made, progress, failed }: Making): JSX.Element {
  const t = shareWords.value;
  const isTall = made && made.height > TALL * made.width;
  return (
    <div
      class={isTall ? "preview tall" : "preview"}
      aria-busy={progress !== undefined}
      tabIndex={isTall ? 0 : undefined}
    >
      {failed && <Trouble error={failed.error} retry={failed.retry} />}
      {made && <img src={made.url} alt={t.preview} />}
      {progress !== undefined && <progress aria-label={t.making} value={progress} />}
    </div>
  );
}

/** A click while the figure is being made counts, and takes effect once that is ready. */
function Actions({ making, kind }: { making: Making; kind: Kind }): JSX.Element {
  const t = shareWords.value;
  const { made, progress, failed, ready } = making;
  // A failure shows in the preview.
  const save = (): Promise<void> =>
    ready().then(
      ({ name, blob }) => download(name, blob),
      () => {},
    );
  return (
    <div class="actions">
      <p class="small" data-testid="figure-size">
        {made && progress === undefined && `${made.width} × ${made.height} · ${sizeOf(made.blob)}`}
      </p>
      <button type="button" class="primary" disabled={failed !== undefined} onClick={save}>
        <Icon name="save" />
        {t.save}
      </button>
      {/* No clipboard takes a GIF. */}
      {kind !== "gif" && (
        <button type="button" disabled={failed !== undefined} onClick={() => copyPicture(ready())}>
          <Icon name="copy" />
          {t.copy}
        </button>
      )}
    </div>
  );
}

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

/** Safari allows the write only within the click, so nothing is awaited before it. */
async function copyPicture(figure: Promise<Figure>): Promise<void> {
  try {
    await navigator.clipboard.write([
      new ClipboardItem({ "image/png": figure.then(({ blob }) => blob) }),
    ]);
    notify(words.value.copied);
  } catch {
    notify(shareWords.value.notCopied);
  }
}
