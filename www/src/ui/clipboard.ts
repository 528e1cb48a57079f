import { TEXT_LIMIT } from "../engine/index.ts";
import { notify } from "../state/notice.ts";
import { words } from "../words/index.ts";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(words.value.copied);
  } catch {
    notify(words.value.copyFailed);
  }
}

/** Refuses a text past our limit, which a browser would take many seconds to lay out. */
export function isWithinLimit(text: string): boolean {
  if (text.length > TEXT_LIMIT) notify(words.value.input.tooLarge(TEXT_LIMIT));
  return text.length <= TEXT_LIMIT;
}

export function pastedText(event: ClipboardEvent): string | undefined {
  const text = event.clipboardData?.getData("text") ?? "";
  if (isWithinLimit(text)) return text;
  event.preventDefault();
  return undefined;
}
