import type { JSX } from "preact";
import { configure, isDark, language } from "../base/settings.ts";
import { PUZZLES } from "../engine/index.ts";
import { choosePuzzle } from "../state/actions.ts";
import { isStale, solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";
import { Choices } from "./choices.tsx";
import { showDialog } from "./dialog.tsx";
import { Icon, IconButton } from "./icons.tsx";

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
        <span class="name">
          <span lang="ko">구슬</span> <span class="latin">Guseul</span>
        </span>
      </h1>
      <Choices label={t.puzzles} kind="segments" choices={puzzles} />
      <p class="tagline">{t.tagline}</p>
      <div class="row utilities">
        <button
          type="button"
          aria-label={t.share}
          disabled={isStale.value}
          onClick={() => showDialog("share")}
        >
          <Icon name="share" />
          <span class="roomy">{t.share}</span>
        </button>
        <button
          type="button"
          class="quiet"
          lang={other}
          aria-label={t.otherLanguage}
          onClick={() => configure({ language: other })}
        >
          <Icon name="language" />
          <span class="roomy">{t.otherLanguage}</span>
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
