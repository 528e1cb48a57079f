import type { JSX } from "preact";
import { notify } from "../state/notice.ts";
import { words } from "../words/index.ts";
import { isWithinLimit } from "./clipboard.ts";
import { Icon } from "./icons.tsx";
import { openText } from "./input-box.tsx";

/** On a small screen the box is below the fold, and there is no key to paste with. */
export function PasteButton(): JSX.Element {
  return (
    <button type="button" class="paste" onClick={pasteFromClipboard}>
      <Icon name="paste" />
      {words.value.input.paste}
    </button>
  );
}

async function pasteFromClipboard(): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => "");
  if (!text?.trim()) offerBox();
  else if (isWithinLimit(text)) openText(text);
}

/** Many browsers inside apps refuse to read the clipboard. */
function offerBox(): void {
  const box = document.querySelector<HTMLTextAreaElement>(".input textarea");
  box?.focus();
  box?.select();
  box?.scrollIntoView({ block: "center" });
  notify(words.value.input.pasteHere);
}
