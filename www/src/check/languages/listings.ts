/** Takes the line numbers off code that was copied with them. */

/** `1 `, `01.`, `1:` or `1 |`; the mark is the same on every line. */
const FIRST = /^\s*0*1(?!\d)( ?[.:|)│])?/;

/** Each stretch of lines that count up from 1, without the numbers. */
export function listingsIn(text: string): string[] {
  const lines = text.split("\n");
  return lines.flatMap((line, at) => {
    const first = FIRST.exec(line);
    return first ? listingFrom(lines, at, first[1] ?? "") : [];
  });
}

function listingFrom(lines: string[], start: number, mark: string): string {
  /** The line as its number and the rest, if that is its number. */
  const split = (at: number, number: number): [string, string] | undefined => {
    const line = lines[at] ?? "";
    const end = (/^\s*0*/.exec(line)?.[0].length ?? 0) + `${number}${mark}`.length;
    const gutter = line.slice(0, end);
    return gutter.endsWith(`${number}${mark}`) ? [gutter, line.slice(end)] : undefined;
  };
  // Some viewers give each number a line of its own.
  const alternates = !split(start, 1)?.[1].trim() && !split(start + 1, 2);
  const rows: [string, string][] = [];
  for (let at = start, row = split(at, 1); row; row = split(++at, rows.length + 1)) {
    const isCodeNext = alternates && !split(at + 1, rows.length + 2);
    rows.push(isCodeNext ? ["", lines[++at] ?? ""] : row);
  }
  // The code follows its number at a fixed distance, or stands in a fixed column.
  const following = dedented(rows.map(([, code]) => code));
  const aligned = dedented(rows.map(([gutter, code]) => " ".repeat(gutter.length) + code));
  return `${(oddIndents(aligned) < oddIndents(following) ? aligned : following).join("\n")}\n`;
}

function dedented(lines: string[]): string[] {
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const least = indents.reduce((one, other) => Math.min(one, other), Infinity);
  return lines.map((line) => line.slice(least));
}

function oddIndents(lines: string[]): number {
  return lines.filter((line) => /^(?: {2})* [^ ]/.test(line)).length;
}
