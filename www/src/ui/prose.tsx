import type { JSX } from "preact";
import type { Words } from "../engine/index.ts";
import { say } from "../words/index.ts";
import { reading, spell } from "./languages.ts";

/** Words, with what is between backticks as code. */
export function Prose({ of }: { of: Words }): JSX.Element {
  const { language } = reading.value;
  // A word joiner keeps a Korean particle on the line of the name that it follows.
  const pieces = say(of)
    .replace(/`(?=[가-힣])/g, "`\u2060")
    .split("`");
  return (
    <>
      {pieces.map((piece, at) => (at % 2 ? <code key={at}>{spell(piece, language)}</code> : piece))}
    </>
  );
}
