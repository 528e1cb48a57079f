/** The languages of the listings, and the one that this visitor reads. */

import { oneOf } from "../base/fields.ts";
import { shared } from "../base/storage.ts";

export const TAUGHT = ["python", "cpp", "java"] as const;
export type Taught = (typeof TAUGHT)[number];

export const [reading, chooseReading] = shared("lesson", (saved) => ({
  language: oneOf(saved.language, TAUGHT) ?? "python",
}));

/** A lesson's words quote the Python. This is such a quotation as another listing has it. */
export function spell(code: string, language: Taught): string {
  if (language === "python") return code;
  const divided = code.replaceAll("//", "/");
  if (language === "cpp") return divided;
  return divided.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

export const COMMENT_SIGNS: Record<Taught, string> = { python: "#", cpp: "//", java: "//" };
