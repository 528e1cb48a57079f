/** What differs between the languages of the listings. */

import type { Taught } from "../state/listing-language.ts";

/** A lesson's words quote the Python. This is such a quotation as another listing has it. */
export function spell(code: string, language: Taught): string {
  if (language === "python") return code;
  const divided = code.replaceAll("//", "/");
  if (language === "cpp") return divided;
  return divided.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

export const COMMENT_SIGNS: Record<Taught, string> = { python: "#", cpp: "//", java: "//" };
