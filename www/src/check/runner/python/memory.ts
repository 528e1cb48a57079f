import { MEMORY_CAP } from "../caps.ts";
import type { Emscripten } from "./emscripten.ts";

const PAGE_SIZE = 65536;

/**
 * Copies the interpreter's memory, and returns a function that puts it back. That undoes whatever
 * a program did, a stack overflow included, in a thousandth of the time that a new start takes.
 */
export function snapshot(python: Emscripten): () => void {
  const stackPointer = python.stackSave();
  // The stack lies between the static data and the heap, and grows down; most of it is unused.
  const statics = python.HEAPU8.slice(0, python._emscripten_stack_get_end());
  const stackAndHeap = python.HEAPU8.slice(stackPointer, python._sbrk(0));
  return () => {
    python.HEAPU8.set(statics);
    python.HEAPU8.set(stackAndHeap, stackPointer);
    python.stackRestore(stackPointer);
  };
}

/** Emscripten takes a refusal to grow as a failed `malloc`, and Python raises MemoryError. */
export function capMemory({ memory }: Emscripten): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages: number): number => {
    if (memory.buffer.byteLength + pages * PAGE_SIZE > MEMORY_CAP) throw new RangeError();
    return grow(pages);
  };
}
