/** What a compiled program and the worker that runs it share. */

/** The program's globals, for the worker to read and set. */
export const STATE = [
  // The place in the user's code that it has reached.
  "__place",
  // The place of its last recursive call.
  "__recursion",
  // The size of the last frame that it put on the stack.
  "__frame",
  // How many more passes of a loop, or calls, until it calls `__tick`.
  "__fuel",
  // The byte that fresh locals are filled with.
  "__fill",
] as const;

export const EXPORTS = [...STATE, "__stack_pointer", "fflush"];

/** The functions that the worker supplies: judge.h's, assembly.ts's and the sanitizer's. */
export const IMPORTS = [
  "__bad_index",
  "__no_item",
  "__no_memory",
  "__tick",
  "__ubsan_handle_out_of_bounds",
  "__ubsan_handle_missing_return",
] as const;

export type Place = { line: number; column: number };

const COLUMNS = 1024;

export const packPlace = (line: number, column: number): number =>
  line * COLUMNS + Math.min(column, COLUMNS - 1);

export const unpackPlace = (place: number): Place => ({
  line: Math.floor(place / COLUMNS),
  column: place % COLUMNS,
});
