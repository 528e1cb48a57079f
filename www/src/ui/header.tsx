import type { JSX } from "preact";
import { configure, isDark, language } from "../base/settings.ts";
import { PUZZLES } from "../engine/index.ts";
import { choosePuzzle } from "../state/actions.ts";
import { open } from "../state/input.ts";
import { isStale, scenario, solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";
import { Choices } from "./choices.tsx";
import { showDialog } from "./dialog.tsx";
import { IconButton } from "./icons.tsx";

export function Header(): JSX.Element {
  const t = words.value;
  const other = language.value === "ko" ? "en" : "ko";
  const puzzles = PUZZLES.map((puzzle) => ({
    label: say(puzzle.name),
    chosen: puzzle === solved.value.puzzle,
    choose: () => choosePuzzle(puzzle),
  }));
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width="26" height="26" />
        <span lang="ko">구슬</span> <span class="latin">Guseul</span>
      </h1>
      <Choices label={t.puzzles} kind="segments" choices={puzzles} />
      <div class="row sources">
        <Examples />
        <button type="button" onClick={() => showDialog("new")}>
          {t.newPuzzle}
        </button>
      </div>
      <div class="row utilities">
        <button type="button" disabled={isStale.value} onClick={() => showDialog("share")}>
          {t.share}
        </button>
        <button
          type="button"
          class="quiet"
          lang={other}
          onClick={() => configure({ language: other })}
        >
          {t.otherLanguage}
        </button>
        <IconButton
          icon="theme"
          label={t.toggleTheme}
          onClick={() => configure({ theme: isDark.value ? "light" : "dark" })}
        />
        <IconButton
          icon="keys"
          label={t.keys.title}
          testId="keys"
          onClick={() => showDialog("keys")}
        />
      </div>
    </header>
  );
}

function Examples(): JSX.Element {
  const { examples } = solved.value.puzzle;
  const current = examples.findIndex(({ text }) => text === scenario.value.text);
  const choose = (index: number): void => {
    const example = examples[index];
    if (example) open(example.text);
  };
  return (
    <select
      aria-label={words.value.examples}
      value={current}
      onChange={(event) => choose(Number(event.currentTarget.value))}
    >
      <option value={-1} disabled>
        {words.value.examples}
      </option>
      {examples.map(({ name }, index) => (
        <option key={name.en} value={index}>
          {say(name)}
        </option>
      ))}
    </select>
  );
}
