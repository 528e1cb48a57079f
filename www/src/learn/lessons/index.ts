import { BLIZZARD } from "./blizzard.ts";
import { ESCAPE } from "./escape.ts";
import { SNAIL } from "./snail.ts";
import type { Lesson } from "./types.ts";

/** By the puzzle's id. */
export const LESSONS: Partial<Record<string, Lesson>> = {
  escape: ESCAPE,
  blizzard: BLIZZARD,
  snail: SNAIL,
};
