/** A file from `guseul check --save`, on its way to "Check my code". */

import { signal } from "@preact/signals";

export const droppedRun = signal<File | undefined>(undefined);

export function isSavedRun(start: string): boolean {
  return /^\s*\{\s*"guseulRun"/.test(start);
}
