import type { JSX } from "preact";
import { faultWords } from "./fault-words.ts";
import type { Fault } from "./runner/types.ts";
import { checkWords } from "./words.ts";

export type GoTo = (line: number, column: number) => void;

/** Each fault in a sentence, which leads to its line. */
export function FaultList({ faults, goTo }: { faults: Fault[]; goTo: GoTo }): JSX.Element {
  return (
    <>
      {faults.map((fault, key) => {
        const { line } = fault;
        const sentence = faultWords.value(fault);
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
