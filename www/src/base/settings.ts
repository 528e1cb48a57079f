/** How this visitor likes the page. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { oneOf } from "./fields.ts";
import { shared } from "./storage.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8];

export const [settings, configure] = shared("settings", (saved) => ({
  language: oneOf(saved.language, ["en", "ko"] as const),
  theme: oneOf(saved.theme, ["light", "dark"] as const),
  speed: oneOf(saved.speed, SPEEDS) ?? 1,
  numbers: saved.numbers === true,
}));

export function changeSpeed(notches: number): void {
  const speed = SPEEDS[SPEEDS.indexOf(settings.value.speed) + notches];
  if (speed) configure({ speed });
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media("(prefers-color-scheme: dark)");
const browserLanguage = navigator.languages.find((tag) => /^(ko|en)\b/.test(tag));

export const reducesMotion = media("(prefers-reduced-motion: reduce)");
/** As in styles/small.css. */
export const isOneColumn = media("(width < 900px), (height < 500px)");
export const isDark = computed(() =>
  settings.value.theme ? settings.value.theme === "dark" : prefersDark.value,
);
export const language = computed(
  () => settings.value.language ?? (browserLanguage?.startsWith("ko") ? "ko" : "en"),
);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
