/**
 * A diagram may be far wider than any canvas. Its canvas stays put in a box that really scrolls,
 * and is painted as from where that box is.
 */

import type { Scroll } from "../engine/index.ts";
import { scrollDiagram } from "../state/view.ts";

/** Browsers round a scroll position. */
const SLACK = 1.5;

export type Scroller = { show(painted: Scroll | undefined): void; stop(): void };

export function scrollerOf(box: HTMLElement): Scroller {
  let shown: Scroll = { at: 0, most: 0 };
  const isElsewhere = (): boolean => Math.abs(box.scrollLeft - shown.at) > SLACK;
  const follow = (): void => {
    if (isElsewhere()) scrollDiagram(box.scrollLeft);
  };
  box.addEventListener("scroll", follow);
  return {
    show(painted = { at: 0, most: 0 }) {
      if (painted.at === shown.at && painted.most === shown.most) return;
      shown = painted;
      box.style.setProperty("--beyond", `${shown.most}px`);
      if (isElsewhere()) box.scrollLeft = shown.at;
    },
    stop: () => box.removeEventListener("scroll", follow),
  };
}
