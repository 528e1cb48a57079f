/** "Check my code": the editor, and beside it the verdict. */

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { oneOf } from "../base/fields.ts";
import { PUZZLES } from "../engine/index.ts";
import { chooseVariant } from "../state/actions.ts";
import { solved } from "../state/solved.ts";
import { acceptDrops } from "../ui/files.ts";
import { say } from "../words/index.ts";
import { createEditor, type Editor } from "./editor/index.ts";
import { LANGUAGE_IDS, LANGUAGES } from "./languages/index.ts";
import { checkWords } from "./words.ts";
import "./check.css";
import { codeLanguage, detectedLanguage, revise, work } from "./code.ts";
import { finished, progress, start, stop } from "./hunting.ts";
import { Lookups } from "./lookups/index.tsx";
import { Verdict } from "./verdict.tsx";

export function CheckPanel(): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  useLayoutEffect(() => {
    if (!parent.current) return;
    const { code: label, placeholder } = checkWords.value;
    const created = createEditor(parent.current, {
      code: work.value.code,
      language: codeLanguage.value,
      label,
      placeholder,
      onChange: (code) => revise({ code }),
    });
    editor.current = created;
    // The editor cannot take a change while it is reporting one, so these wait for that to end.
    const follow = <T,>(read: () => T, apply: (value: T) => void): (() => void) =>
      effect(() => {
        const value = read();
        queueMicrotask(() => apply(value));
      });
    const stops = [
      follow(() => codeLanguage.value, created.setLanguage),
      follow(
        () => checkWords.value,
        ({ code: label, placeholder }) => created.setWords({ label, placeholder }),
      ),
      follow(
        () => finished.value,
        (result) =>
          created.showDiagnostics(result?.kind === "compile-error" ? result.diagnostics : []),
      ),
      created.destroy,
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  const takeFile = (code: string): void => {
    editor.current?.setCode(code);
    revise({ code, language: undefined });
  };
  return (
    <div class="check" {...acceptDrops(takeFile)}>
      <div class="workbench">
        <Pickers />
        <div class="editor field" ref={parent} />
        <Launcher />
      </div>
      <div class="findings">
        <Verdict goTo={(line, column) => editor.current?.goTo(line, column)} />
        <Lookups />
      </div>
    </div>
  );
}

function Pickers(): JSX.Element {
  const t = checkWords.value;
  return (
    <div class="row">
      <select
        aria-label={t.variant}
        value={solved.value.solution.variant}
        onChange={(event) => chooseVariant(event.currentTarget.value)}
      >
        {PUZZLES.map(({ id, name, variants }) => (
          <optgroup key={id} label={say(name)}>
            {variants.map((variant) => (
              <option
                key={variant.id}
                value={variant.id}
              >{`${say(name)} ${variant.id}: ${say(variant.gist)}`}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <select
        aria-label={t.language}
        value={work.value.language ?? ""}
        onChange={(event) => revise({ language: oneOf(event.currentTarget.value, LANGUAGE_IDS) })}
      >
        <option value="">
          {work.value.code.trim() ? t.detected(LANGUAGES[detectedLanguage.value].name) : t.detect}
        </option>
        {LANGUAGE_IDS.map((language) => (
          <option key={language} value={language}>
            {LANGUAGES[language].name}
          </option>
        ))}
      </select>
    </div>
  );
}

function Launcher(): JSX.Element {
  const t = checkWords.value;
  const isRunning = progress.value !== undefined;
  return (
    <div class="row launcher">
      <label>
        <input
          type="checkbox"
          checked={work.value.examStyle}
          onChange={(event) => revise({ examStyle: event.currentTarget.checked })}
        />{" "}
        {t.examStyle}
      </label>
      <button
        type="button"
        class={isRunning ? "" : "primary"}
        data-testid="check"
        disabled={!isRunning && !work.value.code.trim()}
        onClick={isRunning ? stop : start}
      >
        {isRunning ? t.stop : t.start}
      </button>
    </div>
  );
}
