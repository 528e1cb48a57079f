/** A short message that goes away by itself. */

import { signal } from "@preact/signals";

const SHOWN_MS = 4000;

export const notice = signal("");
let timer: number | undefined;

export function notify(message: string): void {
  notice.value = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    notice.value = "";
  }, SHOWN_MS);
}
