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
