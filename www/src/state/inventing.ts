import { inWorker, type NewCase } from "../engine/index.ts";

/** The text of a new random case, or nothing if none was found that is as wanted. */
export function invent(
  variant: string,
  wanted: NewCase,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return inWorker((calls) => calls.invent(variant, wanted, seed), signal);
}
