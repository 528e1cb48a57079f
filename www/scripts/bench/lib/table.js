/**
 * Prints a Markdown table, ready for the docs. The first row's keys are the headings.
 * @param {Record<string, string>[]} records
 */
export function printTable(records) {
  const headings = Object.keys(records[0] ?? {});
  const columns = headings.map((heading, index) => {
    const cells = [heading, ...records.map((record) => record[heading] ?? "")];
    const width = Math.max(...cells.map((cell) => cell.length));
    const padded = cells.map((cell) => (index === 0 ? cell.padEnd(width) : cell.padStart(width)));
    return padded.toSpliced(1, 0, "-".repeat(width));
  });
  console.log();
  for (let row = 0; row < records.length + 2; row++) {
    console.log(`| ${columns.map((column) => column[row]).join(" | ")} |`);
  }
}

/**
 * The value that this share of them lies below: at 0.5, the median.
 * @type {(values: number[], share: number) => number}
 */
export const rank = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
