import { ARRAY_LENGTH_CAP } from "../caps.ts";

export class EndlessArray extends RangeError {}

/**
 * A worker's heap can be neither capped nor measured, and filling it may take the page down too.
 * So stop what fills it in practice: the queue of a search that never ends.
 */
export function capArrays(): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (this: unknown[], ...items: unknown[]): number {
    if (this.length >= ARRAY_LENGTH_CAP) throw new EndlessArray("out of memory");
    return push.apply(this, items);
  };
}
