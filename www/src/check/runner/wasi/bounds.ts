/** What becomes of an access out of bounds. A judge often forgives one, so most only get noted. */

import { type Place, unpackPlace } from "../clang/hooks.ts";
import type { Job } from "../worker/job.ts";
import type { Source } from "./source.ts";

/** A write that is more items than this from its array lands on other data, on a judge too. */
const MOST_FORGIVEN = 8;

export type Machine = { memory(): DataView; place(): number };

export function boundsImports(job: Job, source: Source, machine: Machine) {
  /** The checks, by place or by address, with nothing more to tell. One may fail a million times. */
  const settled = new Set<number>();
  /** For each of the others, the indices that it has let through. */
  const forgiven = new Map<number, Set<number>>();

  const note = (
    check: number,
    place: Place,
    container: string,
    index: number,
    length?: number,
  ): void => {
    const access = source.accessAt(place);
    // A container that has shrunk still has its room, and a first row has the other rows after it.
    const mayStop = access === "writes" && container === "array" && !source.isInFirstRow(place);
    if (!mayStop) settled.add(check);
    if (!access) return;
    const fault = { kind: "index", line: place.line, access, container, index, length } as const;
    const distance = index < 0 ? -index : index + 1 - (length ?? index);
    if (mayStop && distance > MOST_FORGIVEN) {
      job.crash("write out of bounds", fault);
      job.halt();
    }
    forgiven.set(check, (forgiven.get(check) ?? new Set<number>()).add(index));
    job.note(fault);
  };

  const stringAt = (address: number): string => {
    const bytes = new Uint8Array(machine.memory().buffer, address);
    return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
  };

  return {
    __bad_index(container: number, index: number, length: number): void {
      const place = machine.place();
      if (!settled.has(place)) note(place, unpackPlace(place), stringAt(container), index, length);
    },

    __no_item(container: number): void {
      const { line } = unpackPlace(machine.place());
      job.note({ kind: "empty", line, container: stringAt(container) });
    },

    /** The arguments are laid out as in compiler-rt's ubsan_handlers.h and ubsan_value.h. */
    __ubsan_handle_out_of_bounds(data: number, value: number): void {
      if (settled.has(data)) return;
      const memory = machine.memory();
      const indexType = memory.getUint32(data + 16, true);
      const bits = 1 << (memory.getUint16(indexType + 2, true) >> 1);
      const isSigned = memory.getUint16(indexType + 2, true) & 1;
      const unused = isSigned ? 32 - bits : 0;
      const index =
        bits > 32 ? Number(memory.getBigInt64(value, true)) : (value << unused) >> unused;
      if (forgiven.get(data)?.has(index)) return;
      const [line = 0, column = 0, arrayType = 0] = [4, 8, 12].map((offset) =>
        memory.getUint32(data + offset, true),
      );
      // A variable-length array has its expression there.
      const length = /^[^[]*\[(\d+)\]/.exec(stringAt(arrayType + 4))?.[1];
      note(data, { line, column }, "array", index, length ? Number(length) : undefined);
    },
  };
}
