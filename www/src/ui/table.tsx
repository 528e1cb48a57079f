import type { JSX } from "preact";

/**
 * Rows of numbers in aligned columns, whose text stays as the judge expects it: the spaces are only
 * widened. Neighbours of one length share an element, as there may be a million numbers.
 */
export function Table({ text }: { text: string }): JSX.Element {
  let width = 1;
  while (new RegExp(`\\d{${width + 1}}`).test(text)) width++;
  const lengths = Array.from({ length: width }, (_, less) => `(?: \\d{${less + 1}}\\b)+`);
  const stretches = new RegExp(`${lengths.join("|")}|\\s?\\S+|\\s`, "g");
  const padding = (stretch: string): string =>
    `${width - (/\d+/.exec(stretch)?.[0].length ?? width)}ch`;
  // A row to an element lets the browser skip the layout of those out of sight.
  const rows = text.split(/(?<=\n)/).map((row, key) => (
    <span key={key} style={{ paddingLeft: padding(row) }}>
      {row.match(stretches)?.map((stretch, key) => (
        <span key={key} style={{ wordSpacing: padding(stretch) }}>
          {stretch}
        </span>
      ))}
    </span>
  ));
  return <>{rows}</>;
}
