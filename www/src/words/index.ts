/** The page's own words. Those of the puzzles come from the module, in both languages at once. */

import { computed } from "@preact/signals";
import { language } from "../base/settings.ts";
import type { Words } from "../engine/index.ts";
import { en } from "./en.ts";
import { ko } from "./ko.ts";

export const words = computed(() => (language.value === "ko" ? ko : en));

export function say(both: Words): string {
  return both[language.value];
}
