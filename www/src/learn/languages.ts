/** The languages of the listings, and the one that this visitor reads. */

import { oneOf } from "../base/fields.ts";
import { shared } from "../base/storage.ts";

export const TAUGHT = ["python", "cpp", "java"] as const;
export type Taught = (typeof TAUGHT)[number];

export const [reading, chooseReading] = shared("lesson", (saved) => ({
  language: oneOf(saved.language, TAUGHT) ?? "python",
}));

export const COMMENT_SIGNS: Record<Taught, string> = { python: "#", cpp: "//", java: "//" };
