import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo } from "../state/link.ts";
import { notify } from "../state/notice.ts";
import { index, jump, lastIndex, stepOf } from "../state/playback.ts";
import { solved } from "../state/solved.ts";
import { toShare } from "../state/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Snippet } from "../ui/snippet.tsx";
import { say, words } from "../words/index.ts";
import { download } from "./download.ts";
import { gif, MOST_GIF_STEPS, png } from "./pictures.ts";

export function ShareDialog(): JSX.Element {
  const t = words.value.sharing;
  const links = useSignal({ page: "", embed: "" });
  useEffect(() => {
    jump(index.value);
    const shared = toShare();
    Promise.all([linkTo(shared), linkTo(shared, true)]).then(([page, embed]) => {
      links.value = { page, embed };
    });
  }, []);
  return (
    <Dialog title={words.value.share}>
      <Snippet title={t.link} text={links.value.page} />
      <Snippet title={t.embed} text={links.value.embed && iframeFor(links.value.embed)} />
      <p class="small">{t.carries}</p>
      <h3 class="caps">{t.pictures}</h3>
      <Pictures />
    </Dialog>
  );
}

function iframeFor(link: string): string {
  const frame = document.createElement("iframe");
  const attributes = {
    src: link,
    title: "Guseul",
    width: "100%",
    height: "560",
    loading: "lazy",
    style: "border:0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

/** The cast, layer or ring that the current step is in. */
function currentGroup(): { name: string; from: number; to: number } | undefined {
  const { solution } = solved.value;
  const opens = (step: number) => solution.labels(step, step + 1)[0]?.heading;
  const step = stepOf(solution, Math.max(index.value, 1));
  const first = opens(step) ? step : solution.nextGroup(step, false);
  const next = solution.nextGroup(first, true);
  const heading = opens(first);
  return (
    heading && {
      name: say(heading),
      from: first - 1,
      to: next > first && opens(next) ? next - 1 : next,
    }
  );
}

function Pictures(): JSX.Element {
  const t = words.value.sharing;
  const progress = useSignal<number | undefined>(undefined);
  const making = useRef<AbortController>(undefined);
  useEffect(() => () => making.current?.abort(), []);
  const name = `guseul-${solved.value.solution.variant}`;

  async function saveGif(from: number, to: number): Promise<void> {
    if (to - from > MOST_GIF_STEPS) return notify(t.tooLong(MOST_GIF_STEPS));
    making.current = new AbortController();
    const { signal } = making.current;
    const onProgress = (share: number | undefined): void => {
      progress.value = share;
    };
    try {
      onProgress(0);
      download(`${name}.gif`, await gif({ from, to, signal, onProgress }));
    } catch {
      if (!signal.aborted) notify(t.failed);
    } finally {
      onProgress(undefined);
    }
  }
  const savePng = (): Promise<void> =>
    png(index.value).then(
      (blob) => download(`${name}-step-${index.value}.png`, blob),
      () => notify(t.failed),
    );

  if (progress.value !== undefined) {
    return (
      <div class="row">
        <progress aria-label={t.making} value={progress.value} />
        <button
          type="button"
          ref={(button) => button?.focus()}
          onClick={() => making.current?.abort()}
        >
          {words.value.cancel}
        </button>
      </div>
    );
  }
  const group = currentGroup();
  return (
    <div class="row wrap">
      <button type="button" onClick={savePng}>
        {t.png}
      </button>
      {group && (
        <button type="button" onClick={() => saveGif(group.from, group.to)}>
          {t.gifGroup(group.name)}
        </button>
      )}
      <button type="button" onClick={() => saveGif(0, lastIndex.value)}>
        {t.gifRun}
      </button>
    </div>
  );
}
