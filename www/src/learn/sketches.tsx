/** A beat's pins and lists on the page, drawn by the same code as in a figure. */

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isDark } from "../base/settings.ts";
import type { List, Pin } from "../engine/index.ts";
import { lists, listsHeight } from "../export/figure/lists.ts";
import { type Box, Pen } from "../export/figure/pen.ts";
import { drawPins } from "../export/figure/pins.ts";
import { solved } from "../state/solved.ts";
import { viewOf } from "../state/view.ts";
import { rem } from "../ui/rem.ts";

export function Pins({ pins }: { pins: Pin[] }): JSX.Element {
  const draw = (pen: Pen, box: Box): void =>
    drawPins(pen, solved.value.solution, pins, viewOf(false, box.width, box.height), box);
  const canvas = useSketch(draw, () => 1);
  return <canvas class="pins" ref={canvas} data-testid="pins" />;
}

export function Lists({ of }: { of: List[] }): JSX.Element {
  const draw = (pen: Pen, { width }: Box): void => lists(pen, of)(width).draw(0, 0, 1);
  // They grow with the page's text.
  const canvas = useSketch(draw, () => rem() / 16);
  return (
    <div class="lists">
      <canvas
        ref={canvas}
        role="img"
        aria-label={of.map(({ name, items }) => `${name}: ${items.join(" ")}`).join("; ")}
        data-testid="lists"
        style={{ height: `${listsHeight(of) / 16}rem` }}
      />
    </div>
  );
}

/** Keeps a canvas drawn, as its size changes, or anything that `draw` reads. */
function useSketch(
  draw: (pen: Pen, box: Box) => void,
  enlargement: () => number,
): { current: HTMLCanvasElement | null } {
  const element = useRef<HTMLCanvasElement>(null);
  const size = useMemo(() => signal({ width: 0, height: 0 }), []);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = entry.contentRect;
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() =>
    effect(() => {
      const scale = enlargement();
      const [width, height] = [size.value.width / scale, size.value.height / scale];
      if (!element.current || width < 1 || height < 1) return;
      const pen = new Pen({ dark: isDark.value }, element.current);
      pen.clear(width, height, scale * devicePixelRatio);
      draw(pen, { x: 0, y: 0, width, height });
      pen.free();
    }),
  );
  return element;
}
