import type { JSX } from "preact";
import { open } from "../state/input.ts";
import { scenario, solved } from "../state/solved.ts";
import { say, words } from "../words/index.ts";
import { showDialog } from "./dialog.tsx";
import { revealStage } from "./reveal.ts";

/** The inputs that the page can give: its examples, and a random one. */
export function Sources(): JSX.Element {
  const t = words.value;
  const { examples } = solved.value.puzzle;
  const current = examples.findIndex(({ text }) => text === scenario.value.text);
  const choose = (index: number): void => {
    const example = examples[index];
    if (example) open(example.text);
    revealStage();
  };
  return (
    <div class="row sources">
      <label for="examples" class="caps">
        {t.examples}
      </label>
      <select
        id="examples"
        value={current}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        <option value={-1} disabled>
          {t.chooseExample}
        </option>
        {examples.map(({ name }, index) => (
          <option key={name.en} value={index}>
            {say(name)}
          </option>
        ))}
      </select>
      <button type="button" onClick={() => showDialog("new")}>
        {t.newPuzzle}
      </button>
    </div>
  );
}
