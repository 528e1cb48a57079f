import { computed, signal } from "@preact/signals";
import type { Followed } from "../../engine/index.ts";

/** A followed program, and its code as it was then. Prints have none. */
export type Following = { followed: Followed; variant: string; code?: string };

/** What came of following the code that last ran. Neither field is there until that is known. */
export const following = signal<{ done?: Following; failed?: { error: unknown } } | undefined>(
  undefined,
);

export const followed = computed(() => following.value?.done?.followed);

/** There is one player, and this has it. */
export const playing = signal<Following | undefined>(undefined);

/** The line of the code that the player is at. */
export const litLine = signal<number | undefined>(undefined);
