import type { JSX } from "preact";
import { solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";

export function Rules(): JSX.Element {
  const t = words.value;
  return (
    <>
      <details class="rules">
        <summary>{t.answer.rules}</summary>
        <ul>
          {solved.value.puzzle.rules.map((rule) => (
            <li key={rule.en}>{say(rule)}</li>
          ))}
        </ul>
      </details>
      <p class="small colophon">
        {t.privacy} <a href="./licenses.txt">{t.licences}</a>
      </p>
    </>
  );
}
