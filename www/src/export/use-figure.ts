import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { liveReel } from "../state/playback.ts";
import { staged } from "../state/staged.ts";
import { showsNumbers } from "../state/view.ts";
import { type Figure, makeFigure, type Order } from "./figure/index.ts";

export type Made = Figure & { url: string };

/** While there is `progress`, from 0 to 1, what was `made` is the figure before. */
type State = { made?: Made; progress?: number; failed?: { error: unknown; retry(): void } };

/** `ready` gives the figure that is ordered by now, which a click may itself have changed. */
export type Making = State & { ready(): Promise<Figure> };

/** Makes the figure, and again when the order changes, which ends the work on the last. */
export function useFigure(order: Order): Making {
  const state = useSignal<State>({});
  const ordered = useRef<Promise<Figure>>(new Promise(() => {}));
  const tries = useSignal(0);
  const { made } = state.value;
  useEffect(() => made && (() => URL.revokeObjectURL(made.url)), [made]);
  useLayoutEffect(() => {
    const making = new AbortController();
    const { signal } = making;
    const show = (next: State): void => {
      if (!signal.aborted) state.value = next;
    };
    const onProgress = (progress: number): void => show({ made, progress });
    onProgress(0);
    ordered.current = makeFigure(order, { signal, onProgress });
    ordered.current.then(
      (figure) =>
        signal.aborted || show({ made: { ...figure, url: URL.createObjectURL(figure.blob) } }),
      (error) => show({ failed: { error, retry: () => tries.value++ } }),
    );
    return () => making.abort();
  }, [JSON.stringify(order), showsNumbers.value, staged.value, liveReel.value, tries.value]);
  return { ...state.value, ready: () => ordered.current };
}
