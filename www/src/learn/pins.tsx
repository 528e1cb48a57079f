/** The listing's variables, laid over the cells that they stand for. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pin } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { viewOf } from "../state/view.ts";

export function Pins({ pins }: { pins: Pin[] }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const box = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) box.value = entry.contentRect;
    });
    if (layer.current) observer.observe(layer.current);
    return () => observer.disconnect();
  }, []);
  const { solution } = solved.value;
  const view = viewOf(false, box.value.width, box.value.height);
  const place = ({ cell }: Pin): Record<string, string> | undefined => {
    const centre = solution.pixelOf(cell, view);
    const beside = solution.pixelOf({ ...cell, column: cell.column + 1 }, view);
    if (!centre || !beside) return undefined;
    return { left: `${centre.x}px`, top: `${centre.y}px`, "--cell": `${beside.x - centre.x}px` };
  };
  return (
    <div class="pins" ref={layer} aria-hidden="true">
      {box.value.width > 0 &&
        pins.map((pin) => (
          <span key={pin.look} class={`pin ${pin.look}`} style={place(pin)}>
            <b>{pin.label}</b>
          </span>
        ))}
    </div>
  );
}
