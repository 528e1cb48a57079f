import type { Refusal } from "../../pkg/guseul.js";

export function isRefusal(error: unknown): error is Error & Refusal {
  return error instanceof Error && "words" in error;
}
