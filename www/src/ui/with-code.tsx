import type { JSX } from "preact";

type Props = { text: string; spell?(name: string): string };

/** A text, with what is between backticks as code. */
export function WithCode({ text, spell = (name) => name }: Props): JSX.Element {
  // A word joiner keeps a Korean particle on the line of the name that it follows.
  const pieces = text.replace(/`(?=[가-힣])/g, "`\u2060").split("`");
  return <>{pieces.map((piece, at) => (at % 2 ? <code key={at}>{spell(piece)}</code> : piece))}</>;
}
