import type { JSX } from "preact";
import { solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";

export function Rules(): JSX.Element {
  const t = words.value;
  const { puzzle, solution } = solved.value;
  const own = puzzle.variants.filter(({ id }) => id === solution.variant).map(({ rule }) => rule);
  return (
    <>
      <details class="rules">
        <summary>{t.answer.rules}</summary>
        <ul>
          {[...puzzle.rules, ...own].map((rule) => (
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
