/**
 * Edits the compiler's assembly, so that the program keeps track of itself. Browsers differ in what
 * their stack traces tell, and WebKit cannot end a loop that never calls out. The edits are easy
 * since the machine has a stack: instructions that leave it as it was can go between any two others.
 */

import { packPlace, STATE, unpackPlace } from "./hooks.ts";

/** Zeros on both sides of each global, enough for `seen[-1][-1][x][y]` to harm nothing. */
const marginOf = (size: number): string =>
  `\t.skip ${Math.min(Math.max(size >> 1, 4096), 1 << 20)}`;
/** A judge's stack is untouched below this depth too, and filling more would slow every call. */
const MOST_FILLED = 256 * 1024;

const USERS_PLACE = /(#|@\[) main\.c(?:pp)?:(\d+)(?::(\d+))?/;
const INSTRUCTION = /^\t[a-z]/;
const MAY_TRAP = /^\t(\w+\.(load|store|div|rem)|memory\.)/;
const LEAVES = /^\t(call|unreachable)/;
const JOINS = /^\t(loop|else|end_)/;
const GLOBAL_SECTION = /^\t\.section\t"?\.(bss|data|rodata)\.(?!\.L(?!__const)|_Z[TG])/;
/** Of the program's own names, the libraries should see only its `main`, `new` and `delete`. */
const PRIVATE_NAME = /^\t\.globl\t(?!(main|__main_\w+|_Z[nd][wal]\w+)\b)/;

const SUPPORT = `
${STATE.map((name) => `.globaltype ${name}, i32\n.globl ${name}\n${name}:`).join("\n")}
.globaltype __stack_pointer, i32
.functype __tick (i32) -> (i32)
.section .text.__move_stack,"",@
__move_stack:
.functype __move_stack (i32) -> ()
.local i32
global.get __stack_pointer; local.get 0; i32.sub; local.set 1
local.get 0; global.set __stack_pointer
local.get 1; i32.const 0; i32.gt_s
if
local.get 1; global.set __frame
local.get 0; global.get __fill
local.get 1; i32.const ${MOST_FILLED}; local.get 1; i32.const ${MOST_FILLED}; i32.lt_u; i32.select
memory.fill 0
end_if
end_function`;

const set = (name: (typeof STATE)[number], value: number): string =>
  `i32.const ${value}; global.set ${name}`;

const tick = (loop: number): string =>
  `global.get __fuel; i32.const 1; i32.sub; global.set __fuel; global.get __fuel; i32.eqz
if; i32.const ${loop}; call __tick; global.set __fuel; end_if`;

const lineOf = (place: number): number => unpackPlace(place).line;

/** `place` is the innermost one in the user's code, and 0 where there is none. */
type Line = { text: string; place: number; isUsers: boolean };

export function instrument(assembly: string): string {
  const lines = withPlaces(assembly);
  // The jump back to the start of a loop has the place of the loop.
  const loops = new Map<string, number>();
  for (const { text, place, isUsers } of lines) {
    const label = /up to (label\d+)/.exec(text)?.[1];
    if (label && isUsers && place) loops.set(label, place);
  }

  const sizes = new Map(
    lines.flatMap(({ text }) => {
      const [, name, size] = /^\t\.size\t(\S+), (\d+)/.exec(text) ?? [];
      return name ? [[name, Number(size)] as const] : [];
    }),
  );

  const output = [SUPPORT];
  let [name, known, isEntering, isUsersFunction, isGlobal] = ["", 0, false, false, false];
  for (const { text, place, isUsers } of lines) {
    const declared = /^\t\.functype\t(\S+)/.exec(text)?.[1];
    if (declared) [name, known, isEntering, isUsersFunction] = [declared, 0, true, isUsers];
    if (isEntering && INSTRUCTION.test(text)) {
      if (isUsersFunction) output.push(tick(0));
      isEntering = false;
    }

    const isNews = LEAVES.test(text) ? place !== known : lineOf(place) !== lineOf(known);
    if (place && isNews && (LEAVES.test(text) || MAY_TRAP.test(text))) {
      output.push(set("__place", place));
      known = place;
    }
    if (place && text === `\tcall\t${name}`) output.push(set("__recursion", place));
    if (LEAVES.test(text) || JOINS.test(text)) known = 0;

    if (text.startsWith("\t.section")) isGlobal = GLOBAL_SECTION.test(text);
    if (text.startsWith("\tloop")) {
      const loop = loops.get(/label\d+/.exec(text)?.[0] ?? "") ?? 0;
      output.push(...(loop ? [tick(-loop)] : []), text, tick(loop));
    } else if (isUsersFunction && text === "\tglobal.set\t__stack_pointer") {
      output.push("call __move_stack");
    } else if (isGlobal && /^\t\.(section|size)/.test(text)) {
      const global = /^\t\.(?:section\t"?\.\w+\.|size\t)([^",]+)/.exec(text)?.[1] ?? "";
      output.push(text, marginOf(sizes.get(global) ?? 0));
    } else if (!PRIVATE_NAME.test(text)) {
      output.push(text);
    }
  }
  // Only our own lines have several instructions, and a string of the program's may hold anything.
  return output.map((text) => (text[0] === "\t" ? text : text.replaceAll("; ", "\n"))).join("\n");
}

/** Takes the places from the comments of `.loc`, which also say where a function was inlined. */
function withPlaces(assembly: string): Line[] {
  const lines: Line[] = [];
  let [place, isUsers] = [0, false];
  for (const text of assembly.split("\n")) {
    if (text.startsWith("\t.loc\t")) {
      const [, mark, line = 0, column = 0] = USERS_PLACE.exec(text) ?? [];
      [place, isUsers] = [Number(line) && packPlace(Number(line), Number(column)), mark === "#"];
    } else if (!/^\t\.file\t\d/.test(text)) {
      lines.push({
        text: /^\t\.asci[iz]/.test(text) ? text : withPlainNames(text),
        place,
        isUsers,
      });
      if (text === "\tend_function") [place, isUsers] = [0, false];
    }
  }
  return lines;
}

/** The assembler cannot read the quotes around a Korean name, and takes `nan` for a number. */
function withPlainNames(text: string): string {
  return text
    .replace(/"([^"]*\P{ASCII}[^"]*)"/gu, (_, name) =>
      encodeURIComponent(name).replaceAll("%", "_"),
    )
    .replace(/(?<!f\d\d\.const\t-?)\b(infinity|nan)\b/gi, "$&_");
}
