/** Small pieces that several panels use. */

import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../state/notice.ts";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(words.value.copied);
  } catch {
    notify(words.value.copyFailed);
  }
}

/** On a narrow screen, the board may have been scrolled out of sight. */
export function revealStage(): void {
  document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
}

type Choice = { label: ComponentChildren; chosen: boolean; choose(): void; testId?: string };

/** A row of buttons, one of them pressed. */
export function Choices({
  label,
  kind,
  choices,
}: {
  label: string;
  kind: string;
  choices: Choice[];
}): JSX.Element {
  return (
    <fieldset class={kind} aria-label={label}>
      {choices.map(({ label, chosen, choose, testId }, key) => (
        <button type="button" key={key} aria-pressed={chosen} data-testid={testId} onClick={choose}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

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

export const openDialog = signal<"new" | "share" | "keys" | undefined>(undefined);

export function showDialog(name: typeof openDialog.value): void {
  openDialog.value = name;
}

export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onClose={() => showDialog(undefined)}>
      <div class="row">
        <h2 id={id}>{title}</h2>
        <IconButton
          icon="close"
          label={words.value.close}
          onClick={() => dialog.current?.close()}
        />
      </div>
      {children}
    </dialog>
  );
}
