/** Text from a dropped or opened file. */

import { TEXT_LIMIT } from "../engine/index.ts";
import { chooseMode } from "../state/actions.ts";
import { notify } from "../state/notice.ts";
import { droppedRun, isSavedRun } from "../state/saved-run.ts";
import { words } from "../words/index.ts";

export function readFile(file: File | null | undefined, take: (text: string) => void): void {
  if (!file) return;
  // Unlike `file.text()`, this honours a UTF-16 byte order mark.
  const reader = new FileReader();
  reader.onerror = () => notify(words.value.input.unreadable);
  reader.onload = () => {
    const text = String(reader.result);
    if (isSavedRun(text)) {
      droppedRun.value = file;
      chooseMode("check");
    } else if (text.length > TEXT_LIMIT || file.size > 2 * TEXT_LIMIT)
      notify(words.value.input.tooLarge(TEXT_LIMIT));
    else take(text);
  };
  reader.readAsText(file.slice(0, 2 * TEXT_LIMIT));
}

type DropHandlers = Record<"onDragOver" | "onDrop", (event: DragEvent) => void>;

export function acceptDrops(take: (text: string) => void): DropHandlers {
  const claim = (event: DragEvent): boolean => {
    const hasFiles = event.dataTransfer?.types.includes("Files") ?? false;
    if (hasFiles) {
      event.preventDefault();
      event.stopPropagation();
    }
    return hasFiles;
  };
  return {
    onDragOver: claim,
    onDrop: (event) => claim(event) && readFile(event.dataTransfer?.files[0], take),
  };
}
