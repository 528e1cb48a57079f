/** "Check my code": the editor, and beside it the verdict. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { oneOf } from "../base/fields.ts";
import { PUZZLES, puzzleNamed } from "../engine/index.ts";
import { chooseVariant } from "../state/actions.ts";
import { droppedRun } from "../state/saved-run.ts";
import { isStale, solved } from "../state/solved.ts";
import { acceptDrops } from "../ui/files.ts";
import { UndoRedo } from "../ui/undo.tsx";
import { Unstored } from "../ui/unstored.tsx";
import { say } from "../words/index.ts";
import "./check.css";
import { codeBox, detectedLanguage, lastWritten, revise, takeProgram, work } from "./code.ts";
import { CodeEditor } from "./code-editor.tsx";
import { openSavedRun } from "./follow/saved.ts";
import { start } from "./hunting.ts";
import { LANGUAGE_IDS, LANGUAGES } from "./languages/index.ts";
import { Lookups } from "./lookups/index.tsx";
import { progress } from "./result.ts";
import { run } from "./running.ts";
import { Verdict } from "./verdict.tsx";
import { checkWords } from "./words.ts";

export function CheckPanel(): JSX.Element {
  const file = droppedRun.value;
  useEffect(() => {
    droppedRun.value = undefined;
    if (file) void openSavedRun(file);
  }, [file]);
  return (
    <div class="check" {...acceptDrops(takeProgram)}>
      <div class="workbench">
        <Pickers />
        <CodeLeftBehind />
        <CodeEditor />
        <Unstored draft={codeBox.draft.value} />
        <Launcher />
      </div>
      <div class="findings">
        <Verdict />
        <Lookups />
      </div>
    </div>
  );
}

/** For one who pasted their code first, and chose its problem second. */
function CodeLeftBehind(): JSX.Element | null {
  const t = checkWords.value;
  const last = lastWritten.value;
  if (!last?.code.trim() || last.puzzle === solved.value.puzzle.id || work.value.code.trim())
    return null;
  return (
    <div class="banner">
      <p>{t.leftBehind(say(puzzleNamed(last.puzzle).name))}</p>
      <button type="button" onClick={() => takeProgram(last.code)}>
        {t.bring}
      </button>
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
              >{`${say(variant.name)} (${say(variant.source)}): ${say(variant.gist)}`}</option>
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
  return (
    <div class="row launcher">
      <UndoRedo of={codeBox} within={t.code} />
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
        data-testid="run"
        title={t.runHint}
        aria-disabled={progress.value !== undefined}
        disabled={!work.value.code.trim() || isStale.value}
        onClick={run}
      >
        {t.run}
      </button>
      {/* Stop is elsewhere, or a double click would land on it. */}
      <button
        type="button"
        class="primary"
        data-testid="check"
        aria-disabled={progress.value !== undefined}
        disabled={!work.value.code.trim()}
        onClick={start}
      >
        {t.start}
      </button>
    </div>
  );
}
