/**
 * A listing is a program that runs as it is. Its comments are marks, which no reader sees:
 *
 *     # [roll]                the part `roll` begins
 *     code  # @move           a beat can light this line
 *     code  # unless 15653    left out in that flavour; `only dfs` is the opposite
 *     # [dfs] only dfs        the same, for a whole part
 *     # if 15653: code        put in, in that flavour
 *
 * A flavour is a variant's id, a chapter's other way (`dfs`, `board`), or `skeleton`.
 */

export type Line = { code: string; part: string; tag: string | undefined; isStub: boolean };

const PART = /^\s*(?:#|\/\/) \[(\w+)\](?: (unless|only) ([\w-]+))?$/;
const OPTIONAL = /^(\s*)(?:#|\/\/) if ([\w-]+): (.*)$/;
const MARKS = / {2}(?:#|\/\/)(?: @([\w-]+))?(?: (unless|only) ([\w-]+))?$/;

export function linesOf(source: string, flavours: string[]): Line[] {
  const holds = (condition?: string, flavour = ""): boolean =>
    !condition || flavours.includes(flavour) === (condition === "only");
  const lines: Line[] = [];
  let [part, hasPart] = ["top", true];
  for (const written of source.trimEnd().split(/\r?\n/)) {
    const [, opened, ...ofPart] = PART.exec(written) ?? [];
    const [, indent, needed, optional] = OPTIONAL.exec(written) ?? [];
    const marked = needed ? `${indent}${optional}` : written;
    const [, tag, ...ofLine] = MARKS.exec(marked) ?? [];
    if (opened) [part, hasPart] = [opened, holds(...ofPart)];
    if (opened || !hasPart || !holds(...ofLine)) continue;
    if (needed && !flavours.includes(needed)) continue;
    lines.push({ code: marked.replace(MARKS, ""), part, tag, isStub: needed === "skeleton" });
  }
  return lines;
}

export function textOfLines(lines: Line[]): string {
  return `${lines.map(({ code }) => code).join("\n")}\n`;
}

/** Some parts, moved to the left margin, with one blank line between. */
export function excerpt(lines: Line[], parts: string[]): Line[] {
  const chosen = lines.filter(({ part }) => parts.includes(part));
  const margin = chosen[0]?.code.search(/\S/) ?? 0;
  return chosen
    .filter(({ code }, at) => code !== "" || chosen[at + 1]?.code)
    .map((line) => ({ ...line, code: line.code.slice(margin) }));
}

/** The lines outside any function that declare these names. */
export function declarations(lines: Line[], names: string[]): Line[] {
  const declares = ({ code }: Line): boolean =>
    (code.split("=")[0] ?? "").split(/\W+/).some((word) => names.includes(word));
  return excerpt(lines, ["top", "globals"])
    .filter(declares)
    .map((line) => ({ ...line, code: line.code.trim() }));
}

/** The program, with a comment over each part that has one. */
export function commented(lines: Line[], commentOn: (part: string) => string | undefined): Line[] {
  return lines.flatMap((line, at) => {
    const comment = line.part !== lines[at - 1]?.part && commentOn(line.part);
    if (!comment) return [line];
    return [{ ...line, code: line.code.replace(/\S.*/, () => comment), tag: undefined }, line];
  });
}

/** The program, with each function's body replaced by its stub and a comment on what to write. */
export function skeleton(
  source: string,
  variant: string,
  commentOn: (part: string) => string,
): string {
  const lines = linesOf(source, [variant, "skeleton"]);
  const parts = [...new Set(lines.map(({ part }) => part))].flatMap((name) => {
    const part = lines.filter((line) => line.part === name);
    const stub = part.find(({ isStub }) => isStub);
    if (!stub) return part;
    const head = part.slice(0, part.findIndex(({ code }) => /[:{]$/.test(code)) + 1);
    const comment = { ...stub, code: stub.code.replace(/\S.*/, () => commentOn(name)) };
    return [...head, comment, ...part.slice(part.indexOf(stub))];
  });
  return textOfLines(parts);
}
