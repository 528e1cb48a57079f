/** What the player shows: the scenario, unless a part of the page has put runs of its own there. */

import { computed, signal } from "@preact/signals";
import { isStale, solved } from "./solved.ts";
import type { Solved } from "./solving.ts";

export const guest = signal<Solved | undefined>(undefined);

export const staged = computed(() => guest.value ?? solved.value);

export const isStageStale = computed(() => !guest.value && isStale.value);
