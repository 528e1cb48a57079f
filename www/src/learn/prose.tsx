import type { JSX } from "preact";
import type { Words } from "../engine/index.ts";
import { say } from "../words/index.ts";

/** Words, with what is between backticks as code. */
export function Prose({ of }: { of: Words }): JSX.Element {
  const pieces = say(of).split("`");
  return <>{pieces.map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</>;
}
