import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cell, painterOn } from "../engine/index.ts";
import { moment, within } from "../state/playback.ts";
import { staged } from "../state/staged.ts";
import { boardShape, pointedStep, viewOf } from "../state/view.ts";
import { listenForGestures } from "./gestures.ts";
import { enlargementOf } from "./rem.ts";
import { scrollerOf } from "./scrolling.ts";

type Props = {
  /** The line or the tree, not the board. */
  diagram?: boolean;
  /** The run with the mistake, not the right one. */
  mistaken?: boolean;
  label: string;
  describedBy?: string;
  testId?: string;
  onCell?(cell: Cell): void;
};

/** A canvas that is repainted when, and only when, something that it shows has changed. */
export function Picture({
  diagram = false,
  mistaken = false,
  label,
  describedBy,
  testId,
  onCell,
}: Props): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const stops = [
      keepPainted(canvas, diagram, mistaken),
      listenForGestures(canvas, diagram, onCell),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [diagram, mistaken, onCell]);
  return (
    <canvas
      ref={element}
      role="img"
      aria-label={label}
      aria-describedby={describedBy}
      tabIndex={0}
      data-testid={testId}
    />
  );
}

function keepPainted(canvas: HTMLCanvasElement, diagram: boolean, mistaken: boolean): () => void {
  const painter = painterOn(canvas);
  const scroller = diagram && canvas.parentElement ? scrollerOf(canvas.parentElement) : undefined;
  const box = signal({ width: 0, height: 0 });
  const measure = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    const scale = enlargementOf(canvas);
    box.value = { width: width / scale, height: height / scale };
    if (!diagram && width > 0) boardShape.value = height / width;
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  // A move to a screen of another pixel ratio changes no box.
  addEventListener("resize", measure);
  const stopPainting = effect(() => {
    const solution = mistaken ? staged.value.mistaken : staged.value.solution;
    const { width, height } = box.value;
    if (!solution || width < 1 || height < 1) return;
    const pointed = diagram ? undefined : pointedStep.value;
    const shown = pointed === undefined ? moment.value : { step: pointed, time: 1 };
    const { step, time } = within(solution, shown);
    try {
      const scroll = painter.paint(solution, step, time, viewOf(diagram, width, height));
      scroller?.show(scroll);
    } catch {
      // The engine has said what failed. The last picture must not stand for this step.
      canvas.getContext("2d")?.reset();
    }
  });
  return () => {
    stopPainting();
    scroller?.stop();
    observer.disconnect();
    removeEventListener("resize", measure);
    painter.free();
  };
}
