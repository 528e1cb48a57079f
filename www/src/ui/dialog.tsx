import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words/index.ts";
import { IconButton } from "./icons.tsx";
import { Notice } from "./notice.tsx";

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
      <Notice />
    </dialog>
  );
}
