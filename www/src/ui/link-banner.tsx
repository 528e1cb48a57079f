import type { JSX } from "preact";
import { visit } from "../state/input.ts";
import { forgetLink, leaveLink, linkFault } from "../state/visit.ts";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";

export function LinkBanner(): JSX.Element | null {
  const t = words.value.sharing;
  if (linkFault.value) {
    return (
      <div class="banner bad" role="alert">
        <p>{t[linkFault.value]}</p>
        <IconButton icon="close" label={words.value.close} onClick={forgetLink} />
      </div>
    );
  }
  if (visit.value === undefined) return null;
  return (
    <div class="banner">
      <p>{t.visiting}</p>
      <button type="button" onClick={() => leaveLink(false)}>
        {t.leave}
      </button>
      <button type="button" onClick={() => leaveLink(true)}>
        {t.keep}
      </button>
    </div>
  );
}
