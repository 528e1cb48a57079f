import type { JSX } from "preact";
import { notice } from "../state/notice.ts";

/** An open dialog has its own, since all behind it is dimmed and hidden from screen readers. */
export function Notice(): JSX.Element {
  return (
    <p class="notice" role="status">
      {notice.value}
    </p>
  );
}
