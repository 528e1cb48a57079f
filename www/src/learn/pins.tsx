/** Laid over the board: the listing's variables on their cells, and the code's own coordinates. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pin } from "../engine/index.ts";
import { solved } from "../state/solved.ts";
import { viewOf } from "../state/view.ts";

/** In pixels. Under smaller cells, the rulers' numbers would run together. */
const SMALLEST_RULED = 15;

export function Pins({ pins, rulersAt }: { pins: Pin[]; rulersAt?: number }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const box = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) box.value = entry.contentRect;
    });
    if (layer.current) observer.observe(layer.current);
    return () => observer.disconnect();
  }, []);
  const { solution, overview } = solved.value;
  const view = viewOf(false, box.value.width, box.value.height);
  const [origin, next] = [0, 1].map((column) => solution.pixelOf({ row: 0, column }, view));
  const side = origin && next && box.value.width > 0 ? next.x - origin.x : 0;
  const at = (row: number, column: number): Record<string, string> => ({
    left: `${(origin?.x ?? 0) + column * side}px`,
    top: `${(origin?.y ?? 0) + row * side}px`,
  });
  const ruler = (length: number, place: (index: number) => Record<string, string>): JSX.Element[] =>
    Array.from({ length }, (_, index) => (
      <small key={index} style={place(index)} data-at={index} />
    ));
  return (
    <div class="pins" ref={layer} aria-hidden="true" style={{ "--cell": `${side}px` }}>
      {rulersAt !== undefined && side >= SMALLEST_RULED && (
        <>
          {ruler(overview.size.rows, (row) => at(row, -rulersAt))}
          {ruler(overview.size.columns, (column) => at(-rulersAt, column))}
        </>
      )}
      {side > 0 &&
        pins.map(({ cell, label, look }) => (
          <span
            key={look === "written" ? `${cell.row} ${cell.column}` : look}
            class={`pin ${look}`}
            style={at(cell.row, cell.column)}
          >
            <b data-item={label}>{label}</b>
          </span>
        ))}
    </div>
  );
}
