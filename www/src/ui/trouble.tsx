/** What the page says when it, and not the user, has failed. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { lastTrap } from "../engine/index.ts";
import { scenario } from "../state/solved.ts";
import { sayError, words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";
import type { Awaiting } from "./use-worker.ts";

export function Trouble({ error, retry }: { error: unknown; retry?(): void }): JSX.Element {
  return (
    <div class="banner bad" role="alert">
      <p>{sayError(error)}</p>
      {retry && (
        <button type="button" onClick={retry}>
          {words.value.trouble.retry}
        </button>
      )}
    </div>
  );
}

/** Stands in for the result of a long call, until there is one. */
export function Meanwhile({ done, failed }: Awaiting<unknown>): JSX.Element | null {
  if (failed) return <Trouble error={failed.error} />;
  return done ? null : <progress aria-label={words.value.working} />;
}

export function TrapBanner(): JSX.Element | null {
  const trap = lastTrap.value;
  const dismiss = (): void => {
    lastTrap.value = undefined;
  };
  if (!trap) return null;
  return (
    <div class="banner bad" role="alert">
      <p>{words.value.trouble.restarted(String(trap.error))}</p>
      <IconButton icon="close" label={words.value.close} onClick={dismiss} />
    </div>
  );
}

/** A part that cannot be shown takes no other with it, and is tried again at the next change. */
export function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  const failedOn = error && scenario.peek();
  useEffect(() => failedOn && scenario.subscribe((now) => now !== failedOn && retry()), [failedOn]);
  return error ? <Trouble error={error} retry={retry} /> : children;
}
