import { computed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Refusal } from "../engine/index.ts";
import { edit, paste, pasteAt } from "../state/box.ts";
import { place } from "../state/input.ts";
import { isStale, refusal, scenario, solved } from "../state/solved.ts";
import { inputs } from "../state/texts/journals.ts";
import { handsOn, isInputOpen } from "../state/view.ts";
import { say, words } from "../words/index.ts";
import { pastedText } from "./clipboard.ts";
import { readFile } from "./files.ts";
import { IconButton } from "./icons.tsx";
import { rem } from "./rem.ts";
import { revealResult } from "./reveal.ts";
import { Sources } from "./sources.tsx";
import { INPUT, UndoRedo, undoKeys } from "./undo.tsx";
import { Unstored } from "./unstored.tsx";

/** In rem, as in the style sheet, for the gutter to line up with the text. */
const LINE_HEIGHT = 1.25;
const GUTTER_LINES = 50;

const text = computed(() => scenario.value.text);
const lines = computed(() => text.value.split(/\r\n|[\r\n]/));
/** An empty box is not yet a mistake. */
const shownFault = computed(() => (text.value.trim() ? refusal.value : undefined));
const linesRead = computed(() => new Set(isStale.value ? [] : solved.value.solution.linesRead()));

export function InputBox(): JSX.Element {
  const t = words.value.input;
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const replacesAll = useRef(false);
  const scrolled = useSignal(0);
  useLayoutEffect(() => {
    const box = area.current;
    // A text that was not typed here is read from its start. A stroke on the board is no new text.
    if (box && box !== document.activeElement && !handsOn.value) box.scrollTo(0, 0);
  }, [text.value]);
  const fault = shownFault.value;
  const skipped = lines.value.filter((line) => line.trim()).length - linesRead.value.size;
  return (
    <section class="input" aria-labelledby="input-title">
      <div class="row">
        <h2 id="input-title" class="caps">
          {t.title}
        </h2>
        <UndoRedo of={INPUT} within={handsOn.value ? t.title : undefined} />
        <span class="open-file">
          <IconButton icon="file" label={t.openFile} onClick={() => picker.current?.click()} />
        </span>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            readFile(currentTarget.files?.[0], openText);
            currentTarget.value = "";
          }}
        />
      </div>
      <Sources />
      <div class="sheet field">
        <Gutter scrolled={scrolled.value} />
        <textarea
          ref={area}
          data-testid="input"
          aria-labelledby="input-title"
          aria-invalid={Boolean(fault)}
          placeholder={t.placeholder}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          value={text.value}
          onBeforeInput={(event) => {
            const { currentTarget: area, data } = event;
            replacesAll.current = selected(area).trim() === area.value.trim();
            // A phone's keyboard pastes by typing it all at once.
            if (data?.trim().includes("\n")) takePaste(event, area, data);
          }}
          onInput={(event) => {
            edit(event.currentTarget.value, replacesAll.current);
            replacesAll.current = false;
          }}
          onPaste={(event) => takePaste(event, event.currentTarget, pastedText(event))}
          onFocus={() => {
            isInputOpen.value = true;
          }}
          {...undoKeys(INPUT, () => text.value)}
          onScroll={(event) => {
            scrolled.value = event.currentTarget.scrollTop / rem();
          }}
        />
      </div>
      <div class="fault" role="alert">
        {fault && (
          <button
            type="button"
            class="error"
            data-testid="error"
            onClick={() => area.current && showPlace(area.current, fault)}
          >
            <b>{t.place(fault.line, fault.column)}</b> {say(fault.words)}
          </button>
        )}
      </div>
      {!isStale.value && skipped > 0 && <p class="small">{t.skipped(skipped)}</p>}
      <Unstored draft={inputs.current(place.value)} />
    </section>
  );
}

/** The numbers of the lines in sight, marked as read, skipped or at fault. */
function Gutter({ scrolled }: { scrolled: number }): JSX.Element {
  const first = Math.floor(scrolled / LINE_HEIGHT) + 1;
  const count = Math.min(GUTTER_LINES, lines.value.length - first + 1);
  const kind = (line: number): string =>
    line === shownFault.value?.line ? "faulty" : linesRead.value.has(line) ? "read" : "";
  return (
    <div
      class="gutter"
      aria-hidden="true"
      style={{ translate: `0 ${-(scrolled % LINE_HEIGHT)}rem` }}
    >
      {Array.from({ length: count }, (_, offset) => (
        <div key={offset} class={kind(first + offset)} data-line={first + offset} />
      ))}
    </div>
  );
}

export function openText(content: string): void {
  paste(content);
  revealResult();
}

function selected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): string {
  return value.slice(selectionStart, selectionEnd);
}

/** A paste over a part of the text is an edit like any other. */
function takePaste(event: Event, area: HTMLTextAreaElement, pasted?: string): void {
  if (!pasted?.trim()) return;
  const { value, selectionStart, selectionEnd } = area;
  const caret = { before: value.slice(0, selectionStart), after: value.slice(selectionEnd) };
  if (selected(area).trim() === value.trim()) paste(pasted);
  else if (selected(area) || !pasteAt(caret, pasted)) return;
  event.preventDefault();
  revealResult();
}

function showPlace(area: HTMLTextAreaElement, { line, column }: Refusal): void {
  const all = area.value.split("\n");
  const lineStart = all.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const start = lineStart + [...(all[line - 1] ?? "")].slice(0, column - 1).join("").length;
  area.focus();
  area.setSelectionRange(start, start + 1);
  area.scrollTop = (line - 0.5) * LINE_HEIGHT * rem() - area.clientHeight / 2;
  area.scrollLeft =
    (column / Math.max(all[line - 1]?.length ?? 0, 1)) * area.scrollWidth - area.clientWidth;
}
