/** The page's own words. Those of the puzzles come from the module, in both languages at once. */

import { computed } from "@preact/signals";
import { isDownloadError } from "../base/errors.ts";
import { language } from "../base/settings.ts";
import type { Words } from "../engine/index.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";

export const words = computed(() => (language.value === "ko" ? ko : en));

export function say(both: Words): string {
  return both[language.value];
}

/** A failure that is not the user's, as what it is. */
export function sayError(error: unknown): string {
  const t = words.value.trouble;
  return isDownloadError(error) ? t.download : t.ours(String(error));
}
