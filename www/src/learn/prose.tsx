import type { JSX } from "preact";
import type { Words } from "../engine/index.ts";
import { say } from "../words/index.ts";
import { reading, spell } from "./languages.ts";

/** Words, with what is between backticks as code. */
export function Prose({ of }: { of: Words }): JSX.Element {
  const { language } = reading.value;
  const pieces = say(of).split("`");
  return (
    <>
      {pieces.map((piece, at) => (at % 2 ? <code key={at}>{spell(piece, language)}</code> : piece))}
    </>
  );
}
