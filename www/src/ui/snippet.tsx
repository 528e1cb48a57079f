import type { JSX } from "preact";
import { words } from "../words/index.ts";
import { copy } from "./clipboard.ts";
import { IconButton } from "./icons.tsx";

/** Text to read or copy, exactly as it is. */
export function Snippet({
  title,
  text,
  wraps,
}: {
  title: string;
  text: string;
  wraps?: boolean;
}): JSX.Element {
  const lines = text.trimEnd().split("\n", 12).length;
  return (
    <div class="snippet">
      <label>
        <span class="caps">{title}</span>
        <textarea
          readOnly
          wrap={wraps ? "soft" : "off"}
          rows={wraps ? lines + 2 : lines}
          value={text.trimEnd()}
        />
      </label>
      <IconButton icon="copy" label={`${words.value.copy}: ${title}`} onClick={() => copy(text)} />
    </div>
  );
}
