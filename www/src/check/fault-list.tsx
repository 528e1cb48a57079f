import type { JSX } from "preact";
import type { LineNote } from "../engine/index.ts";
import { say } from "../words/index.ts";
import { checkWords } from "./words.ts";

export type GoTo = (line: number, column: number) => void;

/** Each fault in a sentence, which leads to its line. */
export function FaultList({ faults, goTo }: { faults: LineNote[]; goTo: GoTo }): JSX.Element {
  return (
    <>
      {faults.map(({ line, words }, key) => {
        const sentence = say(words);
        return line ? (
          <button type="button" class="error" key={key} onClick={() => goTo(line, 1)}>
            <b>{checkWords.value.line(line)}</b> {sentence}
          </button>
        ) : (
          <p class="note warn" key={key}>
            {sentence}
          </p>
        );
      })}
    </>
  );
}
