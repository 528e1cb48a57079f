/** How far a student has got in each chapter, on one input. It outlasts a reload of this tab. */

import { computed, effect } from "@preact/signals";
import { countOf, type Fields, fieldsOf } from "../base/fields.ts";
import { thisTab } from "../base/storage.ts";
import { isEmbedded } from "./link.ts";
import { liveReel, position } from "./playback.ts";
import { scenario, solved } from "./solved.ts";

const input = computed(() => {
  const { variant, input } = solved.value.solution;
  return `${variant} ${input}`;
});

function beats(): Fields {
  const saved = thisTab.load("bookmarks");
  return saved.input === input.value ? fieldsOf(saved.beats) : {};
}

export function bookmark(): number {
  return countOf(beats()[scenario.value.chapter]);
}

effect(() => {
  if (!liveReel.value || isEmbedded) return;
  const here = { [scenario.value.chapter]: position.value };
  thisTab.save("bookmarks", { input: input.value, beats: { ...beats(), ...here } });
});
