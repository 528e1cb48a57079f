import type { Words } from "../../engine/index.ts";
import type { Taught } from "../../state/listing-language.ts";

/** In all of a lesson's words, `backticks` mark code. */
export type Lesson = {
  problem: (variant: string) => Problem;
  listings?: Record<Taught, string>;
  /** Where the code's `x` and `y` are written: so many cells before the first row and column. */
  rulersAt?: number;
  chapters: Chapter[];
  /** For one with no chapters: the chapter of another lesson that has its code. */
  sequel?: { name: Words; variant: string; chapter: string };
  /** For each function of the skeleton, by its part of the listing: what to write there. */
  tasks: Record<string, Words>;
};

export type Problem = Record<"goal" | "input" | "output" | "limits", Words>;

export type Chapter = {
  /** As the module and links know it. */
  id: string;
  name: Words;
  title: Words;
  idea: (variant: string) => Words[];
  /** The parts of the listing that it shows, and a flavour that they need. */
  parts: string[];
  flavour?: string;
  /** The constants and globals that it is the first to use. They are shown above its function. */
  introduces?: string[];
  /** For one that shows the search's tree: what waits under it. */
  tree?: "queue" | "stack";
  /** Whether it ends with the whole program. */
  isSummary?: boolean;
  /** Ids in the catalogue. */
  mistakes: string[];
  /** The ids of all that following must see done, to tick it off. */
  ticks: string[];
  /** For an input in which the idea never comes up: the reason, and one in which it does. */
  standIn?: { why: Words; text: string };
  /** Inputs that its words tell the reader to try. */
  trials?: { name: Words; text: string }[];
};

export function both(en: string, ko: string): Words {
  return { en, ko };
}
